import { clusterTree } from '../similarity/clustering.ts';
import { drawDendrogram } from './figures/dendrogram.ts';
import { drawMatrix, MOST_ROWS, type Distances } from './figures/distance-matrix.ts';
import type { Section } from './page.ts';

const MEANING = {
  js: 'Jensen-Shannon divergence between kick densities: 0 for the same play, 1 for no overlap at all.',
  l2: 'The integral of the squared difference between kick densities.',
  emd: "The mean distance in metres that one team's kicks must move to become the other's.",
  'partial-emd':
    "The mean distance in metres that the smaller table's kicks must move to fit within the larger's.",
};

/** Beyond this many teams, half a page is too narrow for their names. */
const FEW_TEAMS = 12;

export function likenessSection(distances: Distances): Section {
  const { metric, names, matrix } = distances;
  const tree = clusterTree(matrix);
  const wide = names.length > FEW_TEAMS;
  return {
    title: 'Who plays alike',
    figures: [
      {
        name: 'distance-matrix',
        title: `${metric.toUpperCase()} between all pairs`,
        caption: `${MEANING[metric]} Darker is more alike.${names.length > MOST_ROWS ? ' With so many teams, each row is the mean of several neighbours in the tree below.' : ''}`,
        drawing: drawMatrix(distances, tree.members),
        wide,
      },
      {
        name: 'dendrogram',
        title: 'Families of tactics',
        caption: 'Branches join at the mean distance between their teams: the further left, the more alike.',
        drawing: drawDendrogram(distances, tree),
        wide,
      },
    ],
  };
}
