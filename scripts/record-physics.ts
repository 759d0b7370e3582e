// Records noise-free scenes on the real server, for the test that holds the simulator to them.
// Run with: npx tsx scripts/record-physics.ts
import { startServer } from '../src/launch/server.ts';
import { commandText } from '../src/protocol/player-commands.ts';
import { Connection } from '../src/net/connection.ts';
import { TrainerClient } from '../src/net/trainer-client.ts';
import { playerLogIn } from '../src/protocol/log-in.ts';
import { ReceivedSenses } from '../src/player/received-senses.ts';
import type { Command } from '../src/soccer/command.ts';
import { JSON_LINES } from '../src/support/file-kinds.ts';
import { saveFile } from '../src/support/save-file.ts';
import { physicsScenes, type Scene } from './physics-scenes.ts';

/** Long enough for a tackle and a catch ban to run out. */
const PAUSE = 12;
const TEAMS = ['Left', 'Right'];

interface Recording extends Scene {
  typeValues: unknown;
  /** After each step: the ball's x y vx vy, then each player's x y vx vy body neck, then the kicker's stamina. */
  states: number[][];
  caughtAt: number | null;
  /** The kicker's messages after the last step. */
  messages: Record<string, string>;
}

async function record(scenes: Scene[], refereed: boolean): Promise<Recording[]> {
  const quiet = { ball_rand: 0, player_rand: 0, kick_rand: 0, 'player::random_seed': 1 };
  const server = await startServer({
    settings: {
      ...quiet,
      coach: true,
      coach_w_referee: refereed,
      synch_mode: true,
      half_time: -1,
      fullstate_l: true,
      fullstate_r: true,
    },
  });
  const recordings: Recording[] = [];
  let startedAt = -Infinity;

  function play(index: number, senses: ReceivedSenses, messages: Record<string, string>): Command {
    const recording = recordings.at(-1);
    const step = senses.time - startedAt - 1;
    const state = senses.fullstate;
    if (!recording || !state || step < 0) return {};
    const over = recording.caughtAt !== null || step > recording.commands.length;
    if (over)
      return {
        view: 'narrow',
        turnNeck: step === recording.commands.length + 2 ? -state.players[index].neck : 0,
      };
    if (index === 0 && step > 0) {
      const { ball, players } = state;
      const bodies = players.flatMap(({ x, y, vx, vy, body, neck }) => [x, y, vx, vy, body, neck]);
      const values = [ball.x, ball.y, ball.vx, ball.vy, ...bodies, senses.body.stamina];
      recording.states.push(values.map((value) => Number(value.toFixed(5))));
      recording.typeValues = recording.type ? senses.type : undefined;
      recording.messages = { ...messages };
      if (senses.calls.includes('goalie_catch_ball_r')) recording.caughtAt = step;
    }
    return recording.commands[step]?.[index] ?? {};
  }

  const players = TEAMS.map((team, index) => {
    const senses = new ReceivedSenses(team);
    const messages: Record<string, string> = {};
    return new Connection({
      ...server,
      logIn: playerLogIn(team, index === 1),
      onDatagram: (datagram) => {
        const text = datagram.toString().replace('\0', '');
        const name = /^\((see|sense_body) /.exec(text)?.[1];
        if (name) messages[name] = text;
        senses.take(datagram);
      },
      onThink: () => {
        const commands = commandText({ view: 'narrow', ...play(index, senses, messages) });
        senses.clearHeard();
        return commands;
      },
    });
  });

  const trainer = new TrainerClient({ host: server.host, port: server.trainerPort });
  trainer.onMessage = (message) => {
    const time = message.kind === 'frame' ? message.frame.time : 0;
    if (time < PAUSE || time < startedAt + (recordings.at(-1)?.commands.length ?? 0) + PAUSE) return;
    const scene = scenes[recordings.length];
    if (!scene) return void trainer.close();
    const [x, y, vx, vy] = scene.ball;
    trainer.send('(change_mode play_on)');
    trainer.send(`(change_player_type Left 1 ${scene.type ?? 0})`);
    trainer.send('(move (ball) 0 30)');
    trainer.send('(move (player Right 1) 0 -30 0 0 0)');
    scene.players.forEach((place, index) =>
      trainer.send(`(move (player ${TEAMS[index]} 1) ${place.join(' ')})`),
    );
    trainer.send(`(move (ball) ${x} ${y} 0 ${vx} ${vy})`);
    trainer.send('(recover)');
    startedAt = time;
    recordings.push({ ...scene, typeValues: undefined, states: [], caughtAt: null, messages: {} });
  };

  try {
    for (const client of [...players, trainer]) await client.open();
    trainer.send('(change_mode play_on)');
    const failure = await Promise.race([trainer, ...players].map(({ ended }) => ended));
    if (failure) throw failure;
    return recordings;
  } finally {
    await Promise.all([trainer, ...players].map((connection) => connection.close()));
    await server.process.stop();
  }
}

// Only a referee has a caught ball held, and only without one may the ball and players leave the pitch.
const all = physicsScenes();
const free = await record(
  all.filter(({ name }) => name !== 'catches'),
  false,
);
const held = await record(
  all.filter(({ name }) => name === 'catches'),
  true,
);
saveFile(
  'test/penalty/fixtures/physics.jsonl',
  [...free, ...held].map((each) => `${JSON.stringify(each)}\n`).join(''),
  JSON_LINES,
);
