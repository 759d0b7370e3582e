import { SET_PIECES, turnoversIn, type SetPiece } from '../../analysis/dossier/breakdowns.ts';
import { movesBehind, trialsOf, type Finding } from '../../analysis/dossier/findings.ts';
import { cameSoon, deliveryOf, shotOf, type Move } from '../../analysis/dossier/moves.ts';
import { examplesOf, fairSample, type ScoutedMatch } from '../../analysis/dossier/scouted-match.ts';
import { aroundPlay } from '../clips/move-clip.ts';
import { playButton, playlist } from '../clips/play-button.ts';
import { HALF } from '../drawing.ts';
import { drawMove, drawMoves } from '../figures/moves.ts';
import { drawShotMap } from '../figures/shot-map.ts';
import { drawTurnovers } from '../figures/turnover-map.ts';
import { html } from '../markup.ts';
import { table, type Figure, type Section } from '../page.ts';
import { goalClip, moveList, movesOfKind, type View } from './playlists.ts';
import { SET_PIECE_NAMES, tablesOf, TERMS, type TextTable } from './tables.ts';
import { evidenceFor, goalLine, kindName, lackOf, routsOf, shortfallOf, someOf, storyOf } from './words.ts';

/** More would paint a picture over, or bury a list's reader. */
const MOST = { movesDrawn: 60, movesListed: 20, shots: 250, turnovers: 300, goalsDrawn: 6, results: 15 };

/** A list plays this many times more goals than other moves. */
const GOALS_FOR_A_MOVE = 3;

const textTable = ({ head, rows }: TextTable) => table(head, rows);

const note = (...texts: (string | undefined)[]) => html`<p class="note">${texts.join(' ')}</p>`;

const paragraphs = (...texts: (string | undefined)[]) => texts.map((text) => text && html`<p>${text}</p>`);

export const kindMark = (finding: Finding) =>
  html`<span class="kind ${finding.confirmed ? finding.kind : 'unconfirmed'}">${kindName(finding)}</span>`;

function findingFigure(view: View, finding: Finding, figureName: string): Figure {
  const { name, matches } = view.dossier;
  const { title, measure, hits, trials } = finding;
  const layers = [true, false].map((did) => {
    const moves = examplesOf(
      matches,
      (match) => trialsOf(measure, match).filter((move) => measure.did(move) === did),
      MOST.movesDrawn / 2,
    );
    return {
      moves,
      label: did ? `these: ${someOf(moves.length, hits)}` : `others: ${someOf(moves.length, trials - hits)}`,
    };
  });
  const listed = examplesOf(matches, (match) => movesBehind(finding, match), MOST.movesListed);
  const summary = `The moves (${someOf(listed.length, hits || trials)})`;
  return {
    name: figureName,
    title: [kindMark(finding), title],
    caption: [
      evidenceFor(finding),
      moveList(view, summary, listed, (move) => aroundPlay(move, measure.keyPlays(move).at(0))),
    ],
    drawing: drawMoves(`${name}: ${title}`, measure.own, measure.keyPlays, layers),
    narrow: true,
  };
}

/** The findings, and the matches that they and all else rest on. */
export function findingsSection(view: View): Section {
  const { dossier, slug } = view;
  const { name, findings, matches } = dossier;
  const results = textTable(tablesOf(dossier).results);
  return {
    title: `What sets ${name} apart`,
    shortTitle: 'Findings',
    intro: paragraphs(lackOf(dossier), shortfallOf(dossier)),
    figures: findings.map((finding, at) => findingFigure(view, finding, `${slug}-finding-${at + 1}`)),
    outro: matches.length > 0 && [
      matches.length > MOST.results
        ? html`<details>
            <summary>The ${matches.length} matches</summary>
            ${results}
          </details>`
        : results,
      note(TERMS.results, routsOf(dossier)),
    ],
  };
}

function shotFigure(view: View): Figure {
  const {
    dossier: { name, matches },
    slug,
    own,
  } = view;
  const title = `Shots ${own ? 'by' : 'against'} ${name}`;
  const shotsOf = ({ shots }: ScoutedMatch) => shots.filter((shot) => shot.own === own);
  const [all, drawn] = [matches.flatMap(shotsOf), fairSample(matches, shotsOf, MOST.shots)];
  const goals = all.filter(({ outcome }) => outcome === 'goal').length;
  return {
    name: `${slug}-shots-${own ? 'for' : 'against'}`,
    title,
    caption: [
      `Shots: ${all.length}. Goals from them: ${goals}. A line runs to where a goal went in.${drawn.length < all.length ? ` A sample of ${drawn.length} is drawn.` : ''}`,
      movesOfKind(
        view,
        'Chances: shots and moves into the area',
        (move) => move.enteredArea || shotOf(move) !== undefined,
        'chance',
      ),
    ],
    drawing: drawShotMap(title, drawn, own),
  };
}

function goalMapFigure({ dossier: { name, matches }, slug, own }: View): Figure {
  const title = `Goals ${own ? 'by' : 'against'} ${name}`;
  const movesOf = ({ moves }: ScoutedMatch) =>
    moves.filter((move) => move.own === own && move.outcome === 'goal');
  const [all, drawn] = [matches.flatMap(movesOf), fairSample(matches, movesOf, MOST.movesDrawn / 2)];
  const ending = ({ plays }: Move) =>
    plays.slice(
      Math.max(
        0,
        plays.findLastIndex(({ type }) => type === 'pass'),
      ),
    );
  return {
    name: `${slug}-goals-${own ? 'for' : 'against'}`,
    title,
    caption:
      all.length > 0
        ? `From the last pass to the goal, in the moves that scored (${someOf(drawn.length, all.length)}). Dotted arrows are dribbles.`
        : 'No move scored.',
    drawing: drawMoves(title, own, ending, [{ label: 'pass, dribble and shot', moves: drawn }], HALF),
  };
}

/** A few goals' moves in pictures, and all of them in words. */
function goalsSection(view: View): Section[] {
  const {
    dossier: { name, matches },
    slug,
    own,
  } = view;
  const goalsOf = ({ goals }: ScoutedMatch) => goals.filter((goal) => goal.own === own);
  const all = matches.flatMap(goalsOf);
  if (all.length === 0) return [];
  const drawn = examplesOf(matches, (match) => goalsOf(match).filter(({ move }) => move), MOST.goalsDrawn);
  const figures = drawn.map((goal, at): Figure => ({
    name: `${slug}-goal-${own ? 'for' : 'against'}-${at + 1}`,
    title: goalLine(goal),
    caption: [
      playButton(goalClip(view, goal), 'Play'),
      matches.length > 1 && html`<b>${goal.match}</b> `,
      storyOf(goal.move!),
    ],
    drawing: drawMove(`${name}: ${goalLine(goal)}`, goal.move!),
    narrow: true,
  }));
  const played = new Set(examplesOf(matches, goalsOf, GOALS_FOR_A_MOVE * view.mostPlayed));
  const lines = () =>
    all.map((goal) => ({
      clip: played.has(goal) ? goalClip(view, goal) : undefined,
      text: html`<b>${goal.match}, ${goalLine(goal)}.</b> ${goal.move && storyOf(goal.move)}`,
    }));
  return [
    {
      title: `How ${name} ${own ? 'scores' : 'concedes'}`,
      intro: html`<p>
        ${drawn.length < all.length && `${drawn.length} of ${all.length} goals. `}Below each picture are the
        players in turn, with the cycle at which each played the ball.
      </p>`,
      figures,
      outro: drawn.length < all.length && playlist(`All ${all.length} goals, with their moves`, lines()),
    },
  ];
}

const PICTURED: Record<string, SetPiece[]> = {
  Corners: ['corners'],
  'Free kicks': ['attackingFreeKicks', 'deepFreeKicks'],
  'Goal kicks': ['goalKicks'],
};

/** The set pieces that have no picture can be played all the same. */
function otherSetPieces(view: View) {
  const lists = (['kickIns', 'goalieRestarts'] as const).map((kind) => {
    const what = `${SET_PIECE_NAMES[kind]} ${view.own ? 'taken' : 'defended'} by ${view.dossier.name}`;
    return movesOfKind(view, what, SET_PIECES[kind], 'start');
  });
  return html`<div class="lists">${lists}</div>`;
}

function setPieceFigures(view: View): Figure[] {
  const {
    dossier: { name, matches },
    slug,
    own,
  } = view;
  return Object.entries(PICTURED).map(([what, kinds]) => {
    const kind = `${what} ${own ? 'taken' : 'defended'}`;
    const title = `${kind} by ${name}`;
    const isOfKind = (move: Move) => kinds.some((kind) => SET_PIECES[kind](move));
    const takenIn = ({ moves }: ScoutedMatch) => moves.filter((move) => move.own === own && isOfKind(move));
    const [all, drawn] = [matches.flatMap(takenIn), fairSample(matches, takenIn, MOST.movesDrawn)];
    const gaveShot = (move: Move) => cameSoon(move, 'shot');
    return {
      name: `${slug}-${kind.toLowerCase().replaceAll(' ', '-')}`,
      title,
      caption:
        all.length > 0
          ? [
              `The first kick of each${drawn.length < all.length ? ` of a sample of ${drawn.length}` : ''}; ${all.length} in all.`,
              movesOfKind(view, what, isOfKind, 'start'),
            ]
          : 'There were none.',
      drawing: drawMoves(title, own, (move) => [deliveryOf(move) ?? []].flat(), [
        { label: 'a shot followed', moves: drawn.filter(gaveShot) },
        { label: 'no shot', moves: drawn.filter((move) => !gaveShot(move)) },
      ]),
      narrow: true,
    };
  });
}

function turnoverFigure({ dossier: { name, matches, breakdowns }, slug, own }: View): Figure {
  const title = `Where ${name} ${own ? 'wins' : 'loses'} the ball`;
  const drawn = fairSample(matches, (match) => turnoversIn(match, own), MOST.turnovers);
  return {
    name: `${slug}-balls-${own ? 'won' : 'lost'}`,
    title,
    caption: 'In open play. Each ninth of the pitch has its share and its count.',
    drawing: drawTurnovers(title, breakdowns.turnovers[own ? 'won' : 'lost'], drawn, own),
  };
}

/** A team's opponents and the team itself, as its own goal is on the left. */
export function bothViews(view: View): View[] {
  return [false, true].map((own) => ({ ...view, own }));
}

/** All that follows the findings, for two views side by side. */
export function dossierSections(views: readonly View[]): Section[] {
  const dossiers = [...new Set(views.map(({ dossier }) => dossier))];
  if (dossiers[0].matches.length === 0) return [];
  const titled = (shortTitle: string) => ({
    shortTitle,
    title: dossiers.length > 1 ? shortTitle : `${dossiers[0].name}: ${shortTitle.toLowerCase()}`,
  });
  const ownFirst = views.toSorted((a, b) => Number(b.own) - Number(a.own));
  const tables = (forTeam: keyof ReturnType<typeof tablesOf>, forOpponents: typeof forTeam) =>
    html`<div class="pair">
      ${ownFirst.map(({ dossier, own }) => textTable(tablesOf(dossier)[own ? forTeam : forOpponents]))}
    </div>`;
  return [
    {
      ...titled('Shots and goals'),
      figures: [...views.map(shotFigure), ...views.map(goalMapFigure)],
      outro: textTable(tablesOf(dossiers[0]).shots),
    },
    ...views.flatMap(goalsSection),
    {
      ...titled('Set pieces'),
      figures: ownFirst.flatMap(setPieceFigures),
      outro: [
        ownFirst.map(otherSetPieces),
        tables('setPiecesTaken', 'setPiecesDefended'),
        note(TERMS.setPieces),
      ],
    },
    { ...titled('Balls won and lost'), figures: views.map(turnoverFigure) },
    { ...titled('Who is dangerous'), intro: [tables('players', 'opponents'), note(TERMS.players)] },
    {
      ...titled('By half and by score'),
      intro: [textTable(tablesOf(dossiers[0]).phases), note(TERMS.phases)],
    },
  ];
}
