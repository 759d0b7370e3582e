import type { LengthData } from '../report/page-data.ts';
import { clamp } from '../soccer/angles.ts';
import { dataIn, find, onDrag } from './dom.ts';

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Lets the reader move the place whose kick lengths are drawn. */
export function pickLengths(script: Element): void {
  const { start, step, places, curves, centre, scale, across, zero, up } = dataIn<LengthData>(script);
  const pitch = find<SVGSVGElement>('#length-place > svg');
  const chart = find('#length-density');
  const corner = places[places.length - 1];
  const snap = (metres: number, most: number) => clamp(step * Math.round(metres / step), -most, most);
  let { x, y } = start;

  function pick(toX: number, toY: number): void {
    [x, y] = [snap(toX, corner.x), snap(toY, corner.y)];
    const place = places.findIndex((each) => each.x === x && each.y === y);
    find('.marker', pitch).setAttribute(
      'transform',
      `translate(${centre[0] + x * scale} ${centre[1] + y * scale})`,
    );
    find('h3', chart).textContent = `Length of a kick from x = ${x}, y = ${y}`;
    chart.querySelectorAll('.curves path').forEach((path, team) => {
      const points = curves[team][place].map((value, at) => `${across[at]} ${zero + value * up}`);
      path.setAttribute('d', points.length > 0 ? `M${points.join(' ')}` : '');
    });
  }

  pitch.tabIndex = 0;
  onDrag(pitch, (point) => pick((point.x - centre[0]) / scale, (point.y - centre[1]) / scale));
  pitch.onkeydown = (event) => {
    const move = ARROWS[event.key];
    if (!move) return;
    event.preventDefault();
    pick(x + step * move[0], y + step * move[1]);
  };
}
