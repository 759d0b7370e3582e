import { groups, sum } from 'd3-array';
import { MEASURES, type Measure, type Reading } from './measures.ts';
import type { Move } from './moves.ts';
import { weightsOf, type ScoutedMatch } from './scouted-match.ts';
import { shareGap, type Sample, type ShareGap } from './share-gap.ts';

/** A share in which a team differs from the archive's other teams. */
export interface Finding extends Reading, ShareGap {
  measure: Measure;
  /** False for a lead: one that would stand alone, but may be the luckiest of the many shares tested. */
  confirmed: boolean;
  hits: number;
  trials: number;
  /** The team's matches that had such moves. */
  matches: number;
  otherTeams: number;
}

export interface ScoutedTeam {
  name: string;
  matches: readonly ScoutedMatch[];
}

/** What a comparison needs: matches of the team, and other teams and their matches. */
export const FEWEST = { matches: 2, otherTeams: 2, otherMatches: 4 };
const FEWEST_TRIALS = 10;
/** The share of findings that may be flukes, and so the chance of any for a team that is like the others. */
const FLUKE_RATE = 0.1;
const LEAD_CHANCE = 0.05;
/** Leads fill a list up to its usual length, and never further. */
export const USUAL_FINDINGS = 3;
const MOST_FINDINGS = 5;
/** The part of the team's matches, and of the other teams, that must bear a finding out. */
const MAJORITY = 2 / 3;

export function trialsOf({ own, among }: Measure, match: ScoutedMatch): Move[] {
  return match.moves.filter((move) => move.own === own && among(move, match));
}

/** The moves of a match that a finding counts or, where its count is 0, those that it counts among. */
export function movesBehind({ measure, hits }: Finding, match: ScoutedMatch): Move[] {
  return trialsOf(measure, match).filter((move) => hits === 0 || measure.did(move));
}

const counted = new WeakMap<ScoutedMatch, Pick<Sample, 'hits' | 'trials'>[]>();

/** Counted once, since a page sets each team against all the others. */
function countsIn(match: ScoutedMatch) {
  if (!counted.has(match)) {
    const counts = MEASURES.map((measure) => {
      const trials = trialsOf(measure, match);
      return { hits: trials.filter(measure.did).length, trials: trials.length };
    });
    counted.set(match, counts);
  }
  return counted.get(match)!;
}

function samplesOf({ name, matches }: ScoutedTeam, measure: number): Sample[] {
  return weightsOf(matches)
    .map((weight, at) => ({
      team: name,
      opponent: matches[at].opponent,
      weight,
      ...countsIn(matches[at])[measure],
    }))
    .filter(({ trials }) => trials > 0);
}

/** A measure that there was enough evidence to test, with the finding that it gives if chance is ruled out. */
interface Test {
  chance: number;
  finding?: Omit<Finding, 'confirmed'>;
}

function test(measure: Measure, own: Sample[], others: Sample[]): Test | undefined {
  const [hits, trials] = [sum(own, (each) => each.hits), sum(own, (each) => each.trials)];
  const rivals = groups(others, ({ team }) => team).map(
    ([, samples]) =>
      sum(samples, (each) => each.weight * each.hits) / sum(samples, (each) => each.weight * each.trials),
  );
  if (own.length < FEWEST.matches || trials < FEWEST_TRIALS) return undefined;
  if (rivals.length < FEWEST.otherTeams || others.length < FEWEST.otherMatches) return undefined;
  const gap = shareGap(own, others);
  const reading = gap.share > gap.usual ? measure.high : measure.low;
  // One freak among the others can move their mean, but not most of them.
  const passed = rivals.filter(
    (share) => Math.sign(gap.share - share) === Math.sign(gap.share - gap.usual),
  ).length;
  const borneOut = gap.agreeing >= MAJORITY * own.length && passed >= MAJORITY * rivals.length;
  if (!reading || !borneOut) return { chance: 1 };
  const finding = {
    ...reading,
    ...gap,
    measure,
    hits,
    trials,
    matches: own.length,
    otherTeams: rivals.length,
  };
  return { chance: measure.high && measure.low ? gap.chance : gap.chance / 2, finding };
}

/** Benjamini and Hochberg's rule: the k likeliest of m findings stand if the last one's chance is within k/m of the rate. */
function standing(tests: Test[]): Finding[] {
  const sorted = tests.toSorted((a, b) => a.chance - b.chance);
  const last = sorted.findLastIndex(({ chance }, at) => chance <= (FLUKE_RATE * (at + 1)) / tests.length);
  return sorted.flatMap(({ chance, finding }, at) =>
    finding && (at <= last || chance <= LEAD_CHANCE) ? { ...finding, confirmed: at <= last } : [],
  );
}

/** The largest sure differences, one a topic. A weakness always has a place, and weaknesses come first. */
export function findingsOf(team: ScoutedTeam, others: readonly ScoutedTeam[]): Finding[] {
  const tests = MEASURES.flatMap(
    (measure, at) =>
      test(
        measure,
        samplesOf(team, at),
        others.flatMap((other) => samplesOf(other, at)),
      ) ?? [],
  );
  const ranked = standing(tests).sort(
    (a, b) => Number(b.confirmed) - Number(a.confirmed) || b.sureSize - a.sureSize,
  );
  const distinct = groups(ranked, ({ measure }) => `${measure.own} ${measure.topic}`).map(
    ([, [first]]) => first,
  );
  const sure = distinct.filter(({ confirmed }) => confirmed);
  const isWeakness = ({ kind }: Finding) => kind === 'weakness';
  const chosen = [...new Set([...sure.filter(isWeakness).slice(0, 1), ...sure])].slice(0, MOST_FINDINGS);
  const leads = distinct.slice(sure.length, USUAL_FINDINGS);
  return [...chosen.sort((a, b) => Number(isWeakness(b)) - Number(isWeakness(a))), ...leads];
}
