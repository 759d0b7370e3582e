import type { Findings } from '../../penalty/findings.ts';
import { groupRuns } from '../../penalty/spot/runs/group-runs.ts';
import type { Page } from '../page.ts';
import { shootoutSection, shootoutTrainingSection } from './shootout-sections.ts';
import { trainingSections } from './training-sections.ts';

const MOST_NAMED = 2;

export function penaltyReport(
  { spotRuns, shootoutRuns, pairings }: Findings,
  paths: readonly string[],
): Page {
  const sections = [
    ...trainingSections(groupRuns(spotRuns)),
    ...shootoutRuns.map(shootoutTrainingSection),
    ...pairings.map(shootoutSection),
  ];
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '';
  const subtitle = `From ${paths.slice(0, MOST_NAMED).join(', ')}${more}`;
  return { title: 'Penalties', subtitle, sections };
}
