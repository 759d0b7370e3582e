import type { Endpoint } from '../../../net/udp-link.ts';
import { PlayerClient } from '../../../net/player-client.ts';
import { squad, type Team } from '../players/squad.ts';

const NAMES: Readonly<Record<Team, string>> = { kickers: 'TouchlineKick', goalie: 'TouchlineGoal' };

/** Connects our players of these teams, the kickers first so that they are on the left. */
export async function joinTeams(
  { host, port }: Endpoint,
  teams: readonly Team[],
  signal?: AbortSignal,
): Promise<PlayerClient[]> {
  const clients: PlayerClient[] = [];
  try {
    for (const { team, goalie, player } of squad()) {
      if (teams.includes(team))
        clients.push(await PlayerClient.join({ host, port, team: NAMES[team], goalie, player, signal }));
    }
    return clients;
  } catch (error) {
    await Promise.all(clients.map((client) => client.close()));
    throw error;
  }
}
