import { numberIn, type Parameters } from '../soccer/parameters.ts';

export type ClangKind = 'info' | 'advice' | 'define' | 'meta' | 'delete' | 'rule';

export type Rules = ReturnType<typeof rulesFrom>;

/** The server's settings that bind a coach, with its defaults for any that it has not told us. Times are cycles. */
export function rulesFrom(server: Parameters = {}, player: Parameters = {}) {
  const of = (name: string, fallback: number): number => numberIn(server, name, fallback);
  const cyclesPerSecond = 1000 / of('simulator_step', 100);
  const halves = of('nr_normal_halfs', 2);
  const normalTime = Math.round(of('half_time', 300) * cyclesPerSecond) * halves;
  const extraTime = Math.round(of('extra_half_time', 100) * cyclesPerSecond) * of('nr_extra_halfs', 2);
  return {
    normalTime: normalTime < 0 ? Infinity : normalTime,
    fullTime: normalTime < 0 ? Infinity : normalTime + extraTime,
    freeformSize: of('say_coach_msg_size', 128),
    freeformBudget: of('say_coach_cnt_max', 128) < 0 ? Infinity : of('say_coach_cnt_max', 128),
    freeformWait: of('freeform_wait_period', 600),
    freeformWindow: of('freeform_send_period', 20),
    clangWindow: of('clang_win_size', 300),
    clangPerWindow: (kind: ClangKind) => of(`clang_${kind === 'delete' ? 'del' : kind}_win`, 1),
    staminaMax: of('stamina_max', 8000),
    staminaCapacity: of('stamina_capacity', 130_600) < 0 ? Infinity : of('stamina_capacity', 130_600),
    dashPowerMax: of('max_dash_power', 100),
    sideDashRate: of('side_dash_rate', 0.4),
    backDashRate: of('back_dash_rate', 0.7),
    movementNoise: of('player_rand', 0.1),
    typeCount: numberIn(player, 'player_types', 18),
    substitutions: numberIn(player, 'subs_max', 3),
    /** How many players of a team may have this type. */
    usesOf: (type: number) =>
      type === 0 && numberIn(player, 'allow_mult_default_type', 0) ? Infinity : numberIn(player, 'pt_max', 1),
  };
}
