// The server's messages, written from the simulator's state.
import { LANDMARKS } from '../../../src/soccer/landmarks.ts';

const LINES = { 0: 'r', 90: 'b', 180: 'l', [-90]: 't' };
const COUNTED = ['dash', 'turn', 'say', 'turn_neck', 'catch', 'move', 'change_view'];

const sighted = ({ distance, direction, change }) =>
  `${distance} ${direction}${change ? ` ${change.distance} ${change.direction}` : ''}`;

export function seeText(time, { landmarks, line, ball, players }, names) {
  const flags = Array.from({ length: landmarks.count }, (_, at) => {
    return `((${LANDMARKS[landmarks.index[at]].name}) ${landmarks.distance[at]} ${landmarks.direction[at]})`;
  });
  const others = players.map((seen) => {
    const who = [seen.side && `"${names[seen.side]}"`, seen.unum, seen.goalie && 'goalie'].filter(Boolean);
    const rest = `${seen.body === null ? '' : ` ${seen.body} 0`}${seen.action ? ` ${seen.action[0]}` : ''}`;
    return `((${['p', ...who].join(' ')}) ${sighted(seen)}${rest})`;
  });
  const lines = line ? [`((l ${LINES[line.outward]}) 30 ${line.direction})`] : [];
  return `(see ${time} ${[...flags, ...(ball ? [`((b) ${sighted(ball)})`] : []), ...others, ...lines].join(' ')})`;
}

export function senseBodyText(time, body, counts) {
  return [
    `(sense_body ${time} (view_mode high ${body.view}) (stamina ${body.stamina} ${body.effort} 130600)`,
    `(speed ${body.speed} ${body.speedDirection}) (head_angle ${body.neck}) (kick ${body.kicks})`,
    ...COUNTED.map((name) => `(${name} ${counts[name] ?? 0})`),
    '(arm (movable 0) (expires 0) (target 0 0) (count 0)) (focus (target none) (count 0))',
    `(tackle (expires ${body.frozenFor}) (count ${counts.tackle ?? 0}))`,
    `(collision ${body.collided ? '(player)' : 'none'}) (foul (charged 0) (card none)))`,
  ].join(' ');
}

export function seeGlobalText(time, ball, bodies, names) {
  const motion = ({ x, y, vx, vy }) => [x, y, vx, vy].map((value) => value.toFixed(4)).join(' ');
  const players = bodies
    .toSorted((a, b) => a.side.localeCompare(b.side) || a.unum - b.unum)
    .map((body) => {
      const action = body.frozenFor > 0 ? ' t' : body.swung ? ' k' : '';
      const who = `"${names[body.side]}" ${body.unum}${body.goalie ? ' goalie' : ''}`;
      return `((p ${who}) ${motion(body)} ${Math.round(body.body)} 0${action})`;
    });
  return `(see_global ${time} ((b) ${motion(ball)}) ${players.join(' ')})`;
}

/** Adds a player's datagram to this cycle's command, in which the first body command wins. */
export function addCommands(command, counts, text) {
  const legs = /\(dash \(l 100 (\S+)\) \(r 100 (\S+?)\)\)/.exec(text);
  if (legs && !command.body) {
    command.body = { kind: 'stride', left: Number(legs[1]), right: Number(legs[2]) };
    counts.dash = (counts.dash ?? 0) + 1;
  }
  for (const [, name, rest] of text.matchAll(/\((\w+) ?([^()]*)\)/g)) {
    const [a, b = 0] = rest.split(' ').map(Number);
    const body = {
      dash: { power: a, direction: b },
      kick: { power: a, direction: b },
      turn: { moment: a },
      catch: { direction: a },
      tackle: { direction: a },
      move: { x: a, y: b },
    }[name];
    if (body && command.body) continue;
    counts[name] = (counts[name] ?? 0) + 1;
    if (body) command.body = { kind: name, ...body };
    if (name === 'turn_neck') command.turnNeck = a;
    if (name === 'change_view') command.view = rest.split(' ')[0];
  }
}
