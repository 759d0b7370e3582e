import { InvalidArgumentError, type Command } from 'commander';
import { EVENT_TYPES, type EventType, type MatchEvent } from '../../match/events/event.ts';
import type { LoggedEvents } from '../../store/log-events.ts';
import { streamLogs } from '../../store/stream-logs.ts';
import { addRowOptions, forEachLog, rowPrinter, tablePrinter, type RowOptions } from '../log-rows.ts';

const COLUMNS = [
  ...['match', 'cycle', 'side', 'team', 'unum', 'type', 'x', 'y', 'half', 'lead', 'possession'],
  ...[
    'outcome',
    'kind',
    'endCycle',
    'endX',
    'endY',
    'receiver',
    'direction',
    'through',
    'setPiece',
    'touches',
  ],
  ...['onTarget', 'aimY', 'ownGoal', 'assist', 'goals', 'goalsAgainst', 'afterCatch'],
  ...['origin', 'cycles', 'passes', 'enteredArea', 'threat'],
];

function eventTypes(text: string): EventType[] {
  return text.split(',').map((word) => {
    const type = EVENT_TYPES.find((type) => type === word.trim().toLowerCase());
    if (!type) throw new InvalidArgumentError(`"${word}" is none of ${EVENT_TYPES.join(', ')}.`);
    return type;
  });
}

function detailsOf(event: MatchEvent): (string | false)[] {
  switch (event.type) {
    case 'pass':
      return [
        event.receiver ? `to ${event.receiver}` : event.outcome,
        event.direction,
        event.through && 'through',
      ];
    case 'dribble':
      return [event.outcome, `${event.touches} touches`];
    case 'goal':
      return [
        `${event.goals}-${event.goalsAgainst}`,
        event.ownGoal && 'own goal',
        event.assist !== null && `assist by ${event.assist}`,
      ];
    case 'restart':
      return [event.kind, event.afterCatch && 'after a catch'];
    case 'possession':
      return [
        `${event.origin} to ${event.outcome}`,
        `passes ${event.passes}`,
        `threat ${event.threat.toFixed(3)}`,
      ];
    default:
      return ['outcome' in event && event.outcome, 'kind' in event && event.kind];
  }
}

async function run(paths: string[], options: RowOptions & { type?: EventType[] }): Promise<void> {
  const printRows = await rowPrinter(options, COLUMNS);
  const printTable = printRows
    ? undefined
    : await tablePrinter(paths, ['cycle', 'team', 'unum', 'type', 'x', 'y', 'details']);
  await forEachLog<LoggedEvents>(
    paths,
    options,
    (...rest) => streamLogs(paths, 'events', ...rest),
    ({ events, names }, match, sides) => {
      const wanted = events.filter(
        ({ side, type }) => sides.includes(side) && (options.type?.includes(type) ?? true),
      );
      printRows?.(
        wanted.map((event) => {
          const { cycle, side, unum, type, x, y } = event;
          return Object.assign({ match, cycle, side, team: names[side] ?? null, unum, type, x, y }, event);
        }),
      );
      printTable?.(
        match,
        wanted.map((event) => [
          ...[event.cycle, names[event.side] ?? event.side, event.unum ?? '', event.type],
          ...[event.x.toFixed(2), event.y.toFixed(2), detailsOf(event).filter(Boolean).join(', ')],
        ]),
      );
    },
  );
}

export function define(command: Command): void {
  addRowOptions(command)
    .option('--type <types>', 'only events of these types, such as shot,goal', eventTypes)
    .action(run);
}
