import type { Clip, PitchMoment } from '../report/page-data.ts';
import { sceneAt, viewAround } from './clip-scene.ts';
import { find } from './dom.ts';
import { Stage } from './stage.ts';

const CYCLE_MS = 100;

/** A spot kick is slowed down, and a long move sped up. */
const usualSpeed = ({ cycles }: Clip) => (cycles < 30 ? 0.5 : cycles < 80 ? 1 : 2);

/** Plays the page's clips, one at a time, in its dialog. */
class ClipPlayer {
  private readonly dialog = find<HTMLDialogElement>('#player');
  private readonly slider = find<HTMLInputElement>('input', this.dialog);
  private readonly speed = find<HTMLSelectElement>('select', this.dialog);
  private readonly toggle = find<HTMLButtonElement>('.toggle', this.dialog);
  private readonly pitch = find<SVGSVGElement>('.stage', this.dialog);
  private readonly whole = DOMRect.fromRect(this.pitch.viewBox.baseVal);
  private readonly stage = new Stage(this.pitch);
  private list: HTMLElement[] = [];
  private index = 0;
  private clip: Clip | undefined;
  private setting: Pick<PitchMoment, 'route' | 'view'> = {};
  private speedChosen = false;
  private cycle = 0;
  private animation: number | undefined;

  constructor() {
    const { dialog, slider, toggle } = this;
    const playOrPause = () => (this.animation === undefined ? this.play() : this.pause());
    toggle.onclick = playOrPause;
    this.pitch.onclick = playOrPause;
    slider.oninput = () => {
      this.pause();
      this.show(slider.valueAsNumber);
    };
    slider.onkeydown = ({ key }) => void (key === ' ' && playOrPause());
    find('.previous', dialog).onclick = () => this.load(this.index - 1);
    find('.next', dialog).onclick = () => this.load(this.index + 1);
    // The dialog's own box is all covered, so only a click beside it has it as target.
    dialog.onclick = ({ target }) => void (target === dialog && dialog.close());
    this.speed.onchange = () => (this.speedChosen = true);
    dialog.onclose = () => this.pause();
  }

  open(list: HTMLElement[], index: number): void {
    this.list = list;
    this.dialog.showModal();
    this.load(index);
  }

  private load(index: number): void {
    const { dialog, list } = this;
    this.index = (index + list.length) % list.length;
    const clip = (this.clip = JSON.parse(list[this.index].dataset.clip!) as Clip);
    find('h2', dialog).textContent = clip.title;
    for (const part of ['own', 'other'] as const)
      find(`.key .${part}`, dialog).textContent = clip.teams[part] ?? '';
    find('.sketched', dialog).hidden = !clip.sketched;
    find('.steps', dialog).hidden = list.length < 2;
    find('.place', dialog).textContent = `${this.index + 1} of ${list.length}`;
    if (!this.speedChosen) this.speed.value = String(usualSpeed(clip));
    this.slider.max = String(clip.cycles);
    const { trail: route } = sceneAt(clip, clip.cycles);
    this.setting = { route, view: viewAround(route, this.whole) };
    this.pause();
    this.show(0);
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.play();
  }

  private play(): void {
    const end = this.clip?.cycles ?? 0;
    if (this.cycle >= end) this.show(0);
    let before: number | undefined;
    const step = (now: number) => {
      this.show(Math.min(end, this.cycle + (Number(this.speed.value) * (now - (before ?? now))) / CYCLE_MS));
      before = now;
      if (this.cycle < end) this.animation = requestAnimationFrame(step);
      else this.pause();
    };
    this.animation = requestAnimationFrame(step);
    this.toggle.textContent = 'Pause';
  }

  private pause(): void {
    if (this.animation !== undefined) cancelAnimationFrame(this.animation);
    this.animation = undefined;
    this.toggle.textContent = 'Play';
  }

  private show(cycle: number): void {
    const { clip, dialog, slider } = this;
    if (!clip) return;
    this.cycle = cycle;
    this.stage.show({ ...sceneAt(clip, cycle), ...this.setting });
    slider.valueAsNumber = Math.floor(cycle);
    find('.cycle', dialog).textContent = slider.ariaValueText = `Cycle ${clip.from + Math.floor(cycle)}`;
    find('.call', dialog).textContent = clip.calls.findLast(([from]) => from <= cycle)?.[1] ?? '';
  }
}

/** Makes every play button work. */
export function playClips(): void {
  let player: ClipPlayer | undefined;
  document.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('[data-clip], .play-all');
    if (!button) return;
    const group = button.closest('.playlist, .figures') ?? document;
    const list = [...group.querySelectorAll<HTMLElement>('[data-clip]')];
    (player ??= new ClipPlayer()).open(list, Math.max(0, list.indexOf(button)));
  });
}
