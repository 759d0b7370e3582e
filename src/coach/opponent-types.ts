import type { Frame, Motion } from '../soccer/observation.ts';
import type { Side } from '../soccer/side.ts';
import { DecayFit, stepFits } from './decay-fit.ts';
import type { OfferedType } from './player-types.ts';
import type { Rules } from './rules.ts';

/** One step can fit a wrong type by chance, as when the referee pushes a player the way he is running. */
const STEPS_TO_SETTLE = 3;

/** If a `player_type` message was lost, the one type that fits must fit over this many metres. */
const REACH_WITHOUT_FULL_TABLE = 10;

/** From this cycle, a player who has stood still and was never changed is taken to have the default type. */
const DEFAULT_TYPE_CYCLE = 60;

const UNKNOWN = '-'.repeat(11);

interface Opponent {
  last?: Motion;
  fit?: DecayFit;
  type?: OfferedType;
  /** Whether he may have another type than the default one. */
  changed: boolean;
}

/** Works out each opponent's player type from how his velocity decays. It says nothing rather than guess. */
export class OpponentTypes {
  private readonly opponents: Opponent[] = Array.from({ length: 11 }, () => ({ changed: false }));
  /** For shirts 1 to 11, the letter `A` + type, or `-` while it is unknown. */
  private letters = UNKNOWN;
  private taken = UNKNOWN;

  constructor(private readonly side: Side) {}

  /** The letters, if they have changed since the last call. */
  takeNews(): string | undefined {
    return this.letters === this.taken ? undefined : (this.taken = this.letters);
  }

  substituted(unum: number): void {
    this.opponents[unum - 1] = { changed: true };
    this.spell();
  }

  see(frame: Frame, types: OfferedType[], rules: Rules): void {
    if (types.length === 0) return;
    for (const player of frame.players) {
      if (player.side !== this.side) continue;
      const opponent = this.opponents[player.unum - 1];
      const from = opponent.last;
      opponent.last = player;
      if (!from) continue;
      // A known player is still watched, in case the notice of his substitution is lost.
      if (opponent.type && stepFits(from, player, opponent.type.player_decay)) opponent.fit = undefined;
      else this.study(opponent, from, player, types, rules);
    }
    if (frame.time === DEFAULT_TYPE_CYCLE) this.assumeDefault(types, rules);
  }

  private study(opponent: Opponent, from: Motion, to: Motion, types: OfferedType[], rules: Rules): void {
    const fit = (opponent.fit ??= new DecayFit(from, types));
    fit.add(from, to);
    if (fit.candidates.length === 0) opponent.fit = undefined;
    if (fit.candidates.length === 0 || fit.tellingSteps < STEPS_TO_SETTLE) return;
    const left = fit.candidates.length > 1 ? this.untaken(fit.candidates, rules) : fit.candidates;
    const sure =
      left.length === 1 && (types.length >= rules.typeCount || fit.reach > REACH_WITHOUT_FULL_TABLE);
    const type = sure ? left[0] : undefined;
    if (sure) opponent.fit = undefined;
    if (type === opponent.type) return;
    opponent.type = type;
    this.spell();
  }

  private untaken(types: OfferedType[], rules: Rules): OfferedType[] {
    return types.filter(
      ({ id }) => this.opponents.filter(({ type }) => type?.id === id).length < rules.usesOf(id),
    );
  }

  /** The server announces every change of type, so its silence is evidence, though weaker than a run. */
  private assumeDefault(types: OfferedType[], rules: Rules): void {
    if (!this.opponents.some(({ type }) => type)) return;
    const silent = this.opponents.filter(({ last, type, changed }) => last && !type && !changed);
    if (silent.length > rules.usesOf(0)) return;
    for (const opponent of silent) {
      opponent.type = this.untaken(opponent.fit?.candidates ?? types, rules).find(({ id }) => id === 0);
    }
    this.spell();
  }

  private spell(): void {
    this.letters = this.opponents
      .map(({ type }) => (type ? String.fromCharCode(65 + type.id) : '-'))
      .join('');
  }
}
