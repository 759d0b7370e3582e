import type { CoachEvent } from '../coach/events.ts';
import { describeChoice } from '../coach/playbook/choice.ts';
import { clangInWords } from './clang-words.ts';
import type { NewsItem } from './page-data.ts';

export interface News extends NewsItem {
  /** `types` and `advice` were said to the players; `match` was not. */
  kind: 'types' | 'advice' | 'match';
}

const WINGS: Record<string, string> = {
  left: 'They favour their left wing',
  right: 'They favour their right wing',
  both: 'They use both wings',
  centre: 'They play through the centre',
};

/** The coach's own groups, as docs/reference/messages.md gives them. */
const GROUPS: Record<string, (fields: string[]) => string> = {
  pt: ([letters]) => `We know the types of ${letters.replaceAll('-', '').length} of their players.`,
  opp: ([name, sure]) => {
    if (name !== 'unknown') return `They play like ${name} (${sure}% sure).`;
    return sure === '0'
      ? 'We are no longer sure who they are.'
      : `They are like no team we know (${sure}% sure).`;
  },
  style: ([wing, direct, pass, dribble, line, passer, receiver]) => {
    const measured = (figure: string, text: string) => (figure === '0' ? [] : text);
    const parts = [
      WINGS[wing],
      measured(direct, `they gain ${direct} m for each 100 m that the ball travels`),
      measured(pass, `passes go ${pass} m`),
      measured(dribble, `${dribble}% of kept balls are dribbles`),
      measured(line, `their last line stands ${line} m out`),
      measured(passer, `no.\u00a0${passer} passes most`),
      measured(receiver, `no.\u00a0${receiver} receives most`),
    ];
    return `${parts.flat().join('; ')}.`;
  },
  tactic: ([name, ...rest]) => {
    if (name === 'none') return 'Drop the tactic, and play as usual.';
    const settings = rest.flatMap((word, at) =>
      at % 2 ? [] : `${word.replaceAll('_', ' ')} ${rest[at + 1]}`,
    );
    return `Play the tactic “${name}”${settings.length > 0 ? `: ${settings.join(', ')}` : ''}.`;
  },
};

const GROUP =
  /\((pt(?= [A-Z-]+\))|opp(?= \S+ \d+\))|style(?= (?:left|right|both|centre)(?: -?\d+){6}\))|tactic) ([^()]+)\)/g;

const wordsIn = (text: string) => text.split(/[\s()]+/).filter(Boolean);

/** The groups of a freeform text, each with the part of it that makes it news. */
function groupsIn(text: string): { topic: string; gist: string; sentence: string }[] {
  const groups = [...text.matchAll(GROUP)].map(([, topic, body]) => {
    const fields = wordsIn(body);
    const gist = topic === 'opp' ? `${fields[0]} ${fields[1] === '0'}` : body;
    return { topic, gist, sentence: GROUPS[topic](fields) };
  });
  const own = wordsIn(text.replace(GROUP, ' ')).join(' ');
  return own
    ? [...groups, { topic: 'own', gist: own, sentence: `The team’s own advice: “${own}”.` }]
    : groups;
}

/** What a coach noticed and told its players, in words. A group that only rides along again is left out. */
export function newsOf(events: readonly CoachEvent[]): News[] {
  const news: News[] = [];
  const told = new Map<string, string>();
  for (const event of events) {
    const add = (kind: News['kind'], text: string) => news.push({ cycle: event.cycle, kind, text });
    if (event.event === 'tactic-change') {
      add(
        'match',
        `The coach notices a change of tactic at about cycle ${event.since}, from ${event.from} to ${event.to}.`,
      );
      told.delete('opp');
    }
    if (event.event === 'tactic') add('match', `The playbook’s choice: ${describeChoice(event)}.`);
    if (event.event === 'substitution' && event.reason === 'tired')
      add('match', `Our no.\u00a0${event.unum} is tired, and is replaced by type ${event.type}.`);
    if (event.event !== 'say') continue;
    const freeform = /^\(freeform "(.*)"\)$/.exec(event.message)?.[1];
    if (freeform === undefined) add('advice', clangInWords(event.message));
    for (const { topic, gist, sentence } of groupsIn(freeform ?? '')) {
      if (told.get(topic) === gist) continue;
      told.set(topic, gist);
      // Types are found one by one, and the latest count is enough.
      if (topic === 'pt' && news.at(-1)?.kind === 'types') news.pop();
      add(topic === 'pt' ? 'types' : 'advice', sentence);
    }
  }
  return news;
}
