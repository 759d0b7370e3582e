// Cycles a second of the real server: with the penalty players, and with as many clients that only answer (done).
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type RunningServer } from '../../src/launch/server.ts';
import { Connection } from '../../src/net/connection.ts';
import { TrainerClient } from '../../src/net/trainer-client.ts';
import { fixedGoalie, fixedKicker } from '../../src/penalty/spot/learning/strategies.ts';
import { SpotKicks, episodesIn } from '../../src/penalty/spot/learning/spot-kicks.ts';
import { loadSettings } from '../../src/penalty/spot/learning/settings.ts';
import { joinTeams } from '../../src/penalty/spot/real/join-team.ts';
import { squad } from '../../src/penalty/spot/players/squad.ts';
import { EmbeddedArena } from '../../src/penalty/spot/trainer/embedded-arena.ts';
import { RealStage } from '../../src/penalty/spot/real/real-stage.ts';
import { playerLogIn, trainerLogIn } from '../../src/protocol/log-in.ts';
import { Random } from '../../src/support/random.ts';

const WARM_UP_MS = 1000;

/** The growth a second of each counter. */
async function pace(seconds: number, counters: () => number[]): Promise<number[]> {
  await sleep(WARM_UP_MS);
  const [before, began] = [counters(), performance.now()];
  await sleep(1000 * seconds);
  return counters().map((count, i) => (1000 * (count - before[i])) / (performance.now() - began));
}

async function onServer<T>(work: (server: RunningServer) => Promise<T>): Promise<T> {
  const server = await startServer({ configFile: 'rcssserver.conf' });
  return work(server).finally(() => server.process.stop());
}

function scriptedKicks(random: Random): SpotKicks {
  const { ball, timeLimit } = loadSettings('paper');
  return new SpotKicks({
    kicker: fixedKicker(undefined, random),
    goalie: fixedGoalie(undefined, random),
    ball,
    timeLimit,
    random,
  });
}

export function idlePace(seconds: number): Promise<number> {
  return onServer(async ({ host, port, trainerPort }) => {
    const seats = [
      ...squad().map(({ team, goalie }) => ({ port, logIn: playerLogIn(team, goalie) })),
      { port: trainerPort, logIn: trainerLogIn() },
    ];
    let thinks = 0;
    const onThink = (): string => (thinks++, '');
    const clients = seats.map((seat) => new Connection({ ...seat, host, onDatagram: () => {}, onThink }));
    for (const client of clients) await client.open();
    for (const command of ['(eye on)', '(change_mode play_on)']) clients.at(-1)?.send(command);
    const [cycles] = await pace(seconds, () => [thinks / clients.length]);
    await Promise.all(clients.map((client) => client.close()));
    return cycles;
  });
}

export function playingPace(seconds: number): Promise<{ cycles: number; episodes: number }> {
  return onServer(async (server) => {
    const trainer = new TrainerClient({ host: server.host, port: server.trainerPort });
    const stage = new RealStage(trainer);
    await trainer.open();
    const players = await joinTeams(server, ['kickers', 'goalie']);
    const kicks = scriptedKicks(new Random(1));
    void stage.play(kicks, Infinity);
    const [cycles, episodes] = await pace(seconds, () => [players[0].senses.time, episodesIn(kicks.tally)]);
    await Promise.all([trainer, ...players].map((client) => client.close()));
    return { cycles, episodes };
  });
}

/** Episodes a second of the same kicks in the simulator. */
export function embeddedPace(episodes: number): number {
  const random = new Random(1);
  const [arena, kicks] = [new EmbeddedArena(random), scriptedKicks(random)];
  arena.play(kicks, 2000);
  const began = performance.now();
  arena.play(kicks, episodes);
  return (1000 * episodes) / (performance.now() - began);
}
