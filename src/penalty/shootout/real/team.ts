import { setTimeout as sleep } from 'node:timers/promises';
import { SilentServerError } from '../../../net/connection.ts';
import { PlayerClient } from '../../../net/player-client.ts';
import type { Endpoint } from '../../../net/udp-link.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import type { Brains } from '../policy.ts';
import { TEAM_SIZE } from './kicking-order.ts';
import { TeamMember } from './team-member.ts';

export type Steer = (body: BodyCommand | undefined) => void;

export interface TeamOptions extends Endpoint {
  name: string;
  brains: Brains;
  /** Aborting it takes the team off the pitch. */
  signal?: AbortSignal;
  /** In synch mode, asked after each player's turn. If true, the server is kept waiting until `steer` is called. */
  holds?: (steer: Steer) => boolean;
  onJoined?: (side: string) => void;
  /** Told of a player who has been sent off or has failed. The others play on. */
  onLost?: (unum: number, cause: string) => void;
}

/** Fields eleven players, and resolves when the match is over or `signal` aborts. It fails when the last player does. */
export async function fieldShootoutTeam(options: TeamOptions): Promise<void> {
  const { host, port, name: team, brains, signal, holds } = options;
  const clients: PlayerClient[] = [];
  const members: TeamMember[] = [];
  const failures: Error[] = [];
  const lose = (unum: number, failure: Error): void => {
    failures.push(failure);
    if (members.some(({ state }) => state.sentOff.has(unum))) options.onLost?.(unum, 'he was sent off');
    else if (!(failure instanceof SilentServerError)) options.onLost?.(unum, failure.message);
  };
  const over = (): boolean => signal?.aborted === true || members.some(({ state }) => state.phase === 'over');
  try {
    while (clients.length < TEAM_SIZE) {
      const player = new TeamMember(brains);
      const client: PlayerClient = await PlayerClient.join({
        host,
        port,
        team,
        goalie: clients.length === 0,
        player,
        signal,
        holds: holds && (() => holds((body) => client.answer(player.steer(body, client.senses)))),
      });
      void client.ended.then((failure) => failure && lose(client.senses.unum, failure));
      clients.push(client);
      members.push(player);
    }
    options.onJoined?.(clients[0].senses.side);
    while (!over()) {
      if (failures.length === TEAM_SIZE) throw failures[TEAM_SIZE - 1];
      await sleep(100);
    }
  } finally {
    await Promise.all(clients.map((client) => client.close()));
  }
}
