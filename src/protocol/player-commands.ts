import type { BodyCommand, Command } from '../soccer/command.ts';

/** The server cannot read NaN, and would drop the whole datagram, `(done)` and all. */
function figure(value: number): number {
  return Number.isFinite(value) ? Math.round(value * 1000) / 1000 : 0;
}

function bodyText(command: BodyCommand): string {
  switch (command.kind) {
    case 'dash':
    case 'kick':
      return `(${command.kind} ${figure(command.power)} ${figure(command.direction)})`;
    case 'stride':
      return `(dash (l 100 ${figure(command.left)}) (r 100 ${figure(command.right)}))`;
    case 'turn':
      return `(turn ${figure(command.moment)})`;
    case 'catch':
    case 'tackle':
      return `(${command.kind} ${figure(command.direction)})`;
    case 'move':
      return `(move ${figure(command.x)} ${figure(command.y)})`;
  }
}

/** One datagram's worth; empty for a player who does nothing. */
export function commandText({ body, turnNeck, view }: Command): string {
  return (
    (body ? bodyText(body) : '') +
    (turnNeck ? `(turn_neck ${figure(turnNeck)})` : '') +
    (view ? `(change_view ${view})` : '')
  );
}
