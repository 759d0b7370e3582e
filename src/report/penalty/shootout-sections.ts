import { basename } from 'node:path';
import type { ShootoutKick } from '../../match/shootout-kicks.ts';
import type { ShootoutRun } from '../../penalty/shootout/learning/shootout-run.ts';
import { isGoal, ROLES } from '../../soccer/shootout-rules.ts';
import { type Pairing, pairingResults } from '../../penalty/pairings.ts';
import { Chart } from '../chart.ts';
import { COMPACT, WIDE } from '../drawing.ts';
import { html, type Content } from '../markup.ts';
import { type Figure, type Section, table } from '../page.ts';
import { seriesColour } from '../palette.ts';
import { CARD_KEY, shootoutCard } from './shootout-card.ts';
import { drawKicksApart, drawKicksTogether } from './shootout-paths.ts';

// More would make the page slow and the picture no clearer.
const MOST_TOGETHER = 400;
const MOST_APART = 20;
/** Of a pairing's shoot-outs: those shown unfolded, and those whose kicks can be played. */
const MOST = { unfolded: 4, playable: 50 };

const firstOf = (shown: number, all: number) => (shown < all ? `The first ${shown} of ${all}` : `All ${all}`);

function teamFigures(stem: string, name: string, kicks: ShootoutKick[]): Figure[] {
  if (kicks.length === 0) return [];
  const groups = {
    goals: kicks.filter(({ ending }) => isGoal(ending)),
    misses: kicks.filter(({ ending }) => !isGoal(ending)),
  };
  const together = Object.entries(groups).map(([kind, group]) => {
    const title = `${name}: ${kind}`;
    const shown = group.slice(0, MOST_TOGETHER);
    return {
      name: `${stem}-${kind}`,
      title,
      caption:
        group.length === 0
          ? 'None.'
          : `${firstOf(shown.length, group.length)}. A dot marks where each ball ended.`,
      drawing: drawKicksTogether(title, shown),
    };
  });
  const title = `${name}: kick by kick`;
  const shown = kicks.slice(0, MOST_APART);
  const caption = `${firstOf(shown.length, kicks.length)}. Misses are in bold.`;
  return [
    ...together,
    {
      name: `${stem}-kicks`,
      title,
      caption,
      drawing: drawKicksApart(title, shown, WIDE),
      compact: drawKicksApart(title, shown, COMPACT),
      wide: true,
    },
  ];
}

function resultInWords({ names, kicks, won, drawn, shootouts }: Pairing): Content {
  const [ours, theirs] = kicks.map(
    (own) => `${own.filter(({ ending }) => isGoal(ending)).length} of ${own.length}`,
  );
  const undecided = shootouts.length - won[0] - won[1] - drawn;
  const verdicts = [
    ...names.map((name, team) => won[team] > 0 && `${name} won ${won[team]}`),
    drawn > 0 && `${drawn} drawn`,
    undecided > 0 && `${undecided} stopped before the referee’s verdict`,
  ].filter(Boolean);
  return html`<p>
    <b>${names[0]} scored ${ours} kicks, and ${names[1]} ${theirs}.</b> Shoot-outs: ${verdicts.join(', ')}.
  </p>`;
}

function cardsOf({ shootouts }: Pairing): Content {
  const cards = shootouts.map((each, at) => shootoutCard(each, basename(each.file), at < MOST.playable));
  const rest = cards.splice(MOST.unfolded);
  const limit = shootouts.length > MOST.playable ? `; the first ${MOST.playable} of all can be played` : '';
  const folded =
    rest.length > 0 &&
    html`<details>
      <summary>More shoot-outs (${rest.length})${limit}</summary>
      ${rest}
    </details>`;
  return [CARD_KEY, html`<div class="pair">${cards}</div>`, folded];
}

/** Results, rates and paths. Every kick is turned to go at the right goal. */
export function shootoutSection(pairing: Pairing, index: number): Section {
  const { names, kicks } = pairing;
  const { head, rows } = pairingResults(pairing);
  return {
    title: `Shoot-outs: ${names[0]} against ${names[1]}`,
    intro: [resultInWords(pairing), table(head, rows), cardsOf(pairing)],
    figures: names.flatMap((name, team) =>
      teamFigures(`shootout-${index + 1}-team-${team + 1}`, name, kicks[team]),
    ),
  };
}

export function shootoutTrainingSection({ rounds, seed }: ShootoutRun, index: number): Section {
  let played = 0;
  const ends = rounds.map(({ duels }) => (played += duels));
  const chart = new Chart({ label: 'duels', domain: [0, played] }, { label: 'share won', domain: [0, 1] });
  const series = ROLES.map((role, colour) => ({
    label: role,
    colour: seriesColour(colour),
    points: rounds.map((round, at) => [ends[at], round[role].won / round.duels] as const),
  }));
  const title = 'Duels won in each round';
  const drawing = chart.draw(
    title,
    series.map((each) => chart.line(each)),
    series,
  );
  const caption =
    'Exploring choices are included, and the pool of opponents grows stronger with every round.';
  return {
    title: `Shoot-out training, seed ${seed}`,
    figures: [{ name: `shootout-training-${index + 1}`, title, caption, drawing }],
  };
}
