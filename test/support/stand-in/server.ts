// A program that stands in for rcssserver on loopback: synch mode only, with the simulator's physics and senses.
// Beyond the server's own settings it takes `red_card`, such as 'l_5', which is shown at kick-off,
// and `give_up`, with which it ends then as if a client had stopped answering.
import { createSocket } from 'node:dgram';
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Eyes } from '../../../src/simulator/eyes.ts';
import { SimulatedSenses } from '../../../src/simulator/simulated-senses.ts';
import { Simulator } from '../../../src/simulator/simulator.ts';
import { Random } from '../../../src/support/random.ts';
import { addCommands, seeGlobalText, seeText, senseBodyText } from './messages.ts';
import { Referee } from './referee.ts';

const HOST = '127.0.0.1';
const words = process.argv
  .slice(2)
  .flatMap((word) => (word.startsWith('include=') ? readFileSync(word.slice(8), 'utf8').split('\n') : word));
const settings = {
  half_time: 300,
  nr_normal_halfs: 2,
  penalty_shoot_outs: true,
  pen_nr_kicks: 5,
  kick_off_wait: 20,
};
for (const [, name, value] of words.map((word) => /^server::(\w+) *= *(.*)/.exec(word) ?? [])) {
  if (name) settings[name] = JSON.parse(value.replaceAll("'", '"'));
}

const random = new Random(1);
const simulator = new Simulator(random);
const clients = [];
const names = {};
const shirts = { l: 0, r: 0 };
let [time, fullFor, stepping] = [0, 0, undefined];
const bodies = () => clients.flatMap(({ body }) => body ?? []);

// Its game log is in the format of a coach's recording, which the same readers take.
const log = ['# touchline wire 1'];

const announce = (call) => {
  log.push(`< (hear ${time} referee ${call})`);
  if (call === 'time_over') console.log('Waiting after end of match');
  for (const client of clients)
    client.send(client.trainer ? `(hear referee ${time} ${call})` : `(hear ${time} referee ${call})`);
};
const referee = new Referee(simulator, settings, announce);

function drop(client) {
  if (!clients.includes(client)) return;
  clients.splice(clients.indexOf(client), 1);
  client.line.close();
  client.send = () => {};
  client.body?.place(3 * client.body.unum, -37);
  if (client.body) console.log(`A player disconnected : (${names[client.body.side]} ${client.body.unum})`);
  stepWhenDone();
}

function admit(sender, parts, reply) {
  const line = createSocket('udp4');
  const gone = (error) => error && drop(client);
  const client = { ...parts, line, send: (text) => line.send(`${text}\0`, gone) };
  line.on('error', gone).on('message', (datagram) => obey(client, datagram.toString()));
  line.bind(0, HOST, () =>
    line.connect(sender.port, HOST, () => {
      clients.push(client);
      for (const text of [reply, '(server_param (synch_mode 1))', '(player_type (id 0))']) client.send(text);
    }),
  );
}

function admitPlayer(request, sender, refuse) {
  const [name, goalie] = [request.split(' ')[1], request.includes('(goalie)')];
  const side = ['l', 'r'].find((each) => (names[each] ??= name) === name);
  if (!side) return refuse('no_more_team');
  if (shirts[side] === 11 || (goalie && bodies().some((body) => body.goalie && body.side === side))) {
    console.error('Warning:Too many players.');
    return refuse('no_more_player_or_goalie_or_illegal_client_version');
  }
  const unum = ++shirts[side];
  const given = { command: {}, counts: {} };
  const body = simulator.add({ act: () => given.command }, { side, unum, goalie });
  body.reset((side === 'l' ? -3 : 3) * unum, -37, 0);
  const senses = new SimulatedSenses(
    body,
    new Eyes(body, simulator.ball, simulator.players, random),
    simulator,
    false,
  );
  admit(sender, { body, senses, given }, `(init ${side} ${unum} ${referee.mode})`);
  console.log(`A new (v18) player (${name} ${unum}) connected.`);
}

function kickOff() {
  console.log('Kick_off_left');
  if (settings.give_up) console.error('Waiting too long for clients! Exiting');
  if (settings.give_up) finish();
  referee.call('play_on');
  const [side, unum] = settings.red_card?.split('_') ?? [];
  if (side) announce(`red_card_${side}_${unum}`);
  drop(clients.find(({ body }) => body && body.side === side && body.unum === Number(unum)));
}

function obey(client, text) {
  const [name, first, ...rest] = text.split(/[()\s\0]+/).filter(Boolean);
  if (client.body) addCommands(client.given.command, client.given.counts, text);
  if (name === 'bye') drop(client);
  if (name === 'eye') client.eye = first === 'on';
  if (name === 'start') kickOff();
  if (name === 'change_mode') referee.call(first);
  if (name === 'recover') for (const body of bodies()) body.recover();
  if (name === 'say' && client.trainer) simulator.trainerSaid = text.slice(5, -2);
  if (name === 'say' && !client.body) client.send('(ok say)');
  if (name === 'move' && first === 'ball') simulator.ball.place(...rest.map(Number));
  if (name === 'move' && first === 'player') {
    const body = bodies().find(({ side, unum }) => names[side] === rest[0] && unum === Number(rest[1]));
    body.place(Number(rest[2]), Number(rest[3]));
    body.body = Number(rest[4]);
  }
  if (text.includes('(done)') || name === 'eye') client.thinking = false;
  stepWhenDone();
}

function stepWhenDone() {
  if (stepping || clients.some(({ thinking }) => thinking)) return;
  stepping = referee.mode === 'before_kick_off' ? setTimeout(step, 5) : setImmediate(step);
}

function step() {
  if (referee.mode === 'time_over') return finish();
  const said = simulator.trainerSaid;
  simulator.step();
  if (referee.mode !== 'before_kick_off') time++;
  if (settings.auto_mode && shirts.l + shirts.r === 22 && ++fullFor === settings.kick_off_wait) kickOff();
  if (!settings.coach) referee.afterStep(bodies());
  else for (const { touch, side } of bodies()) if (touch === 'catch') announce(`goalie_catch_ball_${side}`);
  if (settings.game_logging && time > 0)
    log.push(`< ${seeGlobalText(time, simulator.ball, bodies(), names)}`);
  for (const client of clients.filter(({ body, eye }) => body || eye)) {
    const { senses, given, send } = client;
    if (senses) {
      given.command = {};
      send(senseBodyText(time, senses.body, given.counts));
      if (said) send(`(hear ${time} coach "${said}")`);
      if (senses.sight) send(seeText(time, senses.sight, names));
    } else {
      send(seeGlobalText(time, simulator.ball, bodies(), names));
    }
    client.thinking = true;
    send('(think)');
  }
  stepping = undefined;
  stepWhenDone();
}

function finish() {
  const { scored, taken } = referee;
  const name = settings.game_log_fixed_name ?? `20270101-${names.l}_0-vs-${names.r}_0`;
  if (settings.game_logging) writeFileSync(`${name}.rcg.gz`, gzipSync(`${log.join('\n')}\n`));
  console.log('\tScore: 0 - 0');
  if (taken.l > 0) console.log(`\tPenalties: ${scored.l} (${taken.l}) - ${scored.r} (${taken.r})`);
  process.exit();
}

function door(port, onInit) {
  const socket = createSocket('udp4').bind(port, HOST);
  const asked = new Set();
  socket.on('message', (datagram, sender) => {
    const refuse = (cause) => {
      asked.delete(sender.port);
      socket.send(`(error ${cause})\0`, sender.port, HOST);
    };
    if (asked.has(sender.port)) return;
    asked.add(sender.port);
    if (datagram.includes('(init')) onInit(datagram.toString(), sender, refuse);
    else refuse('illegal_command_form');
  });
}

door(settings.port, admitPlayer);
door(settings.coach_port, (_, sender) => admit(sender, { trainer: true }, '(init ok)'));
door(settings.olcoach_port, (request, sender, refuse) => {
  const side = ['l', 'r'].find((each) => names[each] === request.split(' ')[1]);
  return side ? admit(sender, {}, `(init ${side} ok)`) : refuse('no_such_team');
});
process.on('SIGTERM', finish);
// It waits for a client without limit, so no test depends on the machine's pace. Only a send shows that one has gone.
setInterval(() => clients.forEach((client) => client.thinking && client.send('(ok waiting)')), 200);
stepWhenDone();
