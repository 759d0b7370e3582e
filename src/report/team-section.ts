import { mean } from 'd3-array';
import type { NamedKicks } from '../analysis/comparison.ts';
import { pathsOf, reachesArea, type TeamPlay } from '../analysis/team-play.ts';
import { drawDensity, drawDifference, placeDensity } from './figures/density-map.ts';
import { drawKickMap, MOST_KICKS } from './figures/kick-map.ts';
import { drawPassingNetwork, passLinks } from './figures/passing-network.ts';
import { drawSequences, MOST_SEQUENCES } from './figures/sequences.ts';
import { drawTeamShape } from './figures/team-shape.ts';
import type { Content, Markup } from './markup.ts';
import type { Figure, Section } from './page.ts';
import { percent } from '../support/percent.ts';

/** A stem for files and anchors. The number keeps apart names that differ only in what is dropped. */
export function slugOf(name: string, index: number): string {
  return [index + 1, ...(name.slice(0, 40).match(/[a-z\d_]+/gi) ?? [])].join('-');
}

/** Two sets of kicks to lay over each other. */
export interface Contrast {
  title: string;
  first: NamedKicks;
  second: NamedKicks;
}

export function differenceFigure(name: string, { title, first, second }: Contrast): Figure {
  // With its own narrower bandwidth, the larger table would seem to have more at every peak.
  const fewer = Math.min(first.kicks.length, second.kicks.length);
  const [a, b] = [first, second].map((team) => ({
    name: team.name,
    places: placeDensity(team.kicks, fewer),
  }));
  return {
    name,
    title,
    caption: `Blue where ${first.name} has the greater share of its kicks, hatched orange where ${second.name} has. The steps are 0.2, 0.5, 1 and 2 times an even spread.`,
    drawing: drawDifference(`${first.name}: ${title}`, a, b),
  };
}

/** The pitch figures of one team, as far as its source has the facts for them. */
export function teamSection(team: TeamPlay, slug: string, intro: Content, contrast?: Contrast): Section {
  const { name, kicks, matches } = team;
  const figure = (kind: string, title: string, caption: string, draw: (label: string) => Markup): Figure => ({
    name: `${slug}-${kind}`,
    title,
    caption,
    drawing: draw(`${name}: ${title}`),
  });
  const sample = (count: number, most: number) =>
    count > most ? ` An even sample of ${most} is drawn.` : '';
  const paths = pathsOf(kicks);
  const attacks = paths.filter(reachesArea).length;
  const endsKnown = matches.length > 0;
  const outcome = `, which ${attacks} of ${paths.length} sequences did (${percent(attacks / paths.length)})`;
  const [link] = passLinks(kicks);
  const figures = [
    paths.length > 0 &&
      figure(
        'sequences',
        'Sequences',
        `The ball's path from winning it to losing it or entering the penalty area${endsKnown ? outcome : ''}.${sample(paths.length, MOST_SEQUENCES)}`,
        (label) => drawSequences(label, paths, endsKnown),
      ),
    figure(
      'kicks',
      'Kicks by place and length',
      `Where each of ${kicks.length} kicks was taken, and how far the ball went: ${mean(kicks, ({ length }) => length)!.toFixed(1)} m on average. Kicks inside the opponents' area belong to no sequence.${sample(kicks.length, MOST_KICKS)}`,
      (label) => drawKickMap(label, kicks),
    ),
    figure(
      'density',
      'Kick density',
      'Where the team kicks most, whatever the length. Every team has the same scale: ¼, ½, 1, 1½, 2, 3, 4 and 6 times an even spread over the pitch.',
      (label) => drawDensity(label, placeDensity(kicks)),
    ),
    contrast && differenceFigure(`${slug}-difference`, contrast),
    link &&
      figure(
        'passes',
        'Passing network',
        `Each player stands where he kicks on average, and arrows show the most frequent passes. The busiest link is no.\u00a0${link.from} to no.\u00a0${link.to}.`,
        (label) => drawPassingNetwork(label, kicks),
      ),
    matches.some(({ positions }) => positions.length > 0) &&
      figure(
        'shape',
        'Team shape',
        "Each player's mean place in open play. The line shows how he shifts when the ball is lost.",
        (label) => drawTeamShape(label, matches),
      ),
  ];
  return { title: `How ${name} plays`, intro, figures: figures.filter((each) => typeof each === 'object') };
}
