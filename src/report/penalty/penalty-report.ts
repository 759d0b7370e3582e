import type { Findings } from '../../penalty/findings.ts';
import { groupRuns } from '../../penalty/spot/runs/group-runs.ts';
import type { Page } from '../page.ts';
import { shootoutSection, shootoutTrainingSection } from './shootout-sections.ts';
import { trainingSections } from './training-sections.ts';

export function penaltyReport({ spotRuns, shootoutRuns, pairings }: Findings, subtitle: string): Page {
  const sections = [
    ...trainingSections(groupRuns(spotRuns)),
    ...shootoutRuns.map(shootoutTrainingSection),
    ...pairings.map(shootoutSection),
  ];
  return { title: 'Penalties', subtitle, sections };
}
