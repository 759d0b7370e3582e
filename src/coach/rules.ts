import { halfEnds } from '../soccer/halves.ts';
import type { Parameters } from '../soccer/parameters.ts';
import { playerParamFrom, serverParamFrom } from '../soccer/server-param.ts';

export type ClangKind = 'info' | 'advice' | 'define' | 'meta' | 'delete' | 'rule';

export type Rules = ReturnType<typeof rulesFrom>;

/** The server writes "no limit" as a negative number. */
const limit = (value: number) => (value < 0 ? Infinity : value);

/** The server's settings that bind a coach, with its defaults for any that it has not told us. Times are cycles. */
export function rulesFrom(serverValues?: Parameters, playerValues?: Parameters) {
  const [server, player] = [serverParamFrom(serverValues), playerParamFrom(playerValues)];
  const ends = server.half_time < 0 ? [] : [0, ...halfEnds(server)];
  return {
    physics: server,
    normalTime: ends[server.nr_normal_halfs] ?? Infinity,
    fullTime: ends.at(-1) ?? Infinity,
    freeformSize: server.say_coach_msg_size,
    freeformBudget: limit(server.say_coach_cnt_max),
    freeformWait: server.freeform_wait_period,
    freeformWindow: server.freeform_send_period,
    clangWindow: server.clang_win_size,
    clangPerWindow: (kind: ClangKind) => server[`clang_${kind === 'delete' ? 'del' : kind}_win`],
    staminaCapacity: limit(server.stamina_capacity),
    typeCount: player.player_types,
    substitutions: player.subs_max,
    /** How many players of a team may have this type. */
    usesOf: (type: number) => (type === 0 && player.allow_mult_default_type ? Infinity : player.pt_max),
  };
}
