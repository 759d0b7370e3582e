import { numberIn, type Parameters } from './parameters.ts';

const PHYSICS_DEFAULTS = {
  ball_size: 0.085,
  ball_decay: 0.94,
  ball_rand: 0.05,
  ball_speed_max: 3,
  ball_accel_max: 2.7,
  player_rand: 0.1,
  player_accel_max: 1,
  min_dash_power: 0,
  max_dash_power: 100,
  dash_angle_step: 1,
  side_dash_rate: 0.4,
  back_dash_rate: 0.7,
  stamina_max: 8000,
  stamina_capacity: 130600,
  recover_dec_thr: 0.3,
  recover_dec: 0.002,
  recover_min: 0.5,
  effort_dec_thr: 0.3,
  effort_dec: 0.005,
  effort_inc_thr: 0.6,
  effort_inc: 0.01,
  maxpower: 100,
  maxneckang: 90,
  catchable_area_l: 1.2,
  catchable_area_w: 1,
  catch_probability: 1,
  catch_ban_cycle: 5,
  max_catch_angle: 90,
  tackle_dist: 2,
  tackle_width: 1.25,
  tackle_exponent: 6,
  tackle_cycles: 10,
  tackle_power_rate: 0.027,
  max_tackle_power: 100,
  tackle_rand_factor: 2,
  foul_exponent: 10,
};

const SERVER_DEFAULTS = {
  ...PHYSICS_DEFAULTS,
  synch_mode: 0,
  simulator_step: 100,
  // In seconds, unlike every other length of time.
  half_time: 300,
  extra_half_time: 100,
  nr_normal_halfs: 2,
  nr_extra_halfs: 2,
  drop_ball_time: 100,
  ball_stuck_area: 3,
  say_coach_msg_size: 128,
  say_coach_cnt_max: 128,
  freeform_wait_period: 600,
  freeform_send_period: 20,
  clang_win_size: 300,
  clang_info_win: 1,
  clang_advice_win: 1,
  clang_define_win: 1,
  clang_meta_win: 1,
  clang_del_win: 1,
  clang_rule_win: 1,
  // From the goal line.
  pen_dist_x: 42.5,
  pen_max_goalie_dist_x: 14,
  pen_setup_wait: 70,
  pen_taken_wait: 150,
  pen_nr_kicks: 5,
  pen_max_extra_kicks: 5,
  pen_allow_mult_kicks: 1,
  pen_coach_moves_players: 1,
};

const PLAYER_PARAM_DEFAULTS = {
  player_types: 18,
  subs_max: 3,
  pt_max: 1,
  allow_mult_default_type: 0,
  kickable_margin_delta_min: -0.1,
  kickable_margin_delta_max: 0.1,
};

const TYPE_DEFAULTS = {
  player_size: 0.3,
  player_speed_max: 1.05,
  player_decay: 0.4,
  inertia_moment: 5,
  dash_power_rate: 0.006,
  stamina_inc_max: 45,
  extra_stamina: 50,
  effort_max: 1,
  effort_min: 0.6,
  kickable_margin: 0.7,
  kick_power_rate: 0.027,
  kick_rand: 0.1,
  catchable_area_l_stretch: 1,
};

/** The `server_param` values that shape motion, under the server's names. */
export type Physics = Readonly<typeof PHYSICS_DEFAULTS>;

/** Those, and the rules of the match. Booleans are 0 and 1. */
export type ServerParam = Readonly<typeof SERVER_DEFAULTS>;

/** The `player_param` values that limit line-ups and substitutions. */
export type PlayerParam = Readonly<typeof PLAYER_PARAM_DEFAULTS>;

/** The `player_type` values that shape motion, under the server's names. */
export type PlayerType = Readonly<typeof TYPE_DEFAULTS>;

// Users' brains are handed these, and a change would reach every later episode.
[SERVER_DEFAULTS, TYPE_DEFAULTS].forEach(Object.freeze);

function overlay<T extends Record<string, number>>(defaults: T, values: Parameters): T {
  const result: Record<string, number> = { ...defaults };
  for (const name of Object.keys(defaults)) result[name] = numberIn(values, name, defaults[name]);
  return result as T;
}

/** Server 19's defaults, with any of `values` in their place. */
export function serverParamFrom(values?: Parameters): ServerParam {
  return values ? overlay(SERVER_DEFAULTS, values) : SERVER_DEFAULTS;
}

export function playerParamFrom(values?: Parameters): PlayerParam {
  return values ? overlay(PLAYER_PARAM_DEFAULTS, values) : PLAYER_PARAM_DEFAULTS;
}

/** Player type 0, with any of `values` in its place. */
export function playerTypeFrom(values?: Parameters): PlayerType {
  return values ? overlay(TYPE_DEFAULTS, values) : TYPE_DEFAULTS;
}
