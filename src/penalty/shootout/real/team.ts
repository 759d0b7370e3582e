import { setTimeout as sleep } from 'node:timers/promises';
import type { Endpoint } from '../../../net/connection.ts';
import { PlayerClient } from '../../../net/player-client.ts';
import type { Brains } from '../policy.ts';
import { TEAM_SIZE, TeamMember } from './team-member.ts';

export interface TeamOptions extends Endpoint {
  name: string;
  brains: Brains;
  /** Aborting it takes the team off the pitch. */
  signal?: AbortSignal;
  onJoined?: (side: string) => void;
}

/** Fields eleven players, and resolves when the match is over or `signal` aborts. */
export async function fieldShootoutTeam(options: TeamOptions): Promise<void> {
  const { host, port, name: team, brains, signal } = options;
  const clients: PlayerClient[] = [];
  const members: TeamMember[] = [];
  let failure: Error | null = null;
  try {
    for (let index = 0; index < TEAM_SIZE; index++) {
      const goalie = index === 0;
      const player = new TeamMember(brains, goalie, () => clients[index].senses.serverParameters);
      const client = await PlayerClient.join({ host, port, team, goalie, player, signal });
      void client.ended.then((error) => (failure ??= error));
      clients.push(client);
      members.push(player);
    }
    options.onJoined?.(clients[0].senses.side);
    while (!failure && !signal?.aborted && members[0].state.phase !== 'over') await sleep(100);
  } finally {
    await Promise.all(clients.map((client) => client.close()));
  }
  if (failure) throw failure as Error;
}
