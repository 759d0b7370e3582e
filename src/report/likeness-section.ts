import { clusterTree } from '../similarity/clustering.ts';
import { formatDistance } from '../similarity/metrics.ts';
import { COMPACT } from './drawing.ts';
import { drawDendrogram } from './figures/dendrogram.ts';
import { drawMatrix, FEW_TEAMS, MOST_ROWS, type Distances } from './figures/distance-matrix.ts';
import { html, type Content } from './markup.ts';
import { table, type Section } from './page.ts';

const MEANING = {
  js: 'Jensen-Shannon divergence between kick densities: 0 for the same play, 1 for no overlap at all.',
  l2: 'The integral of the squared difference between kick densities.',
  emd: "The mean distance in metres that one team's kicks must move to become the other's.",
  'partial-emd':
    "The mean distance in metres that the smaller table's kicks must move to fit within the larger's.",
};

const NEAREST = ['Nearest', 'Second', 'Third'];

/** What a large matrix says of each team, in a form that any screen can show. */
function nearestTable({ metric, names, matrix }: Distances): Content {
  const rows = matrix.map((row, own) => {
    const others = [...row.keys()].filter((other) => other !== own).sort((a, b) => row[a] - row[b]);
    const cells = NEAREST.map((_, at) => `${names[others[at]]} (${formatDistance(metric, row[others[at]])})`);
    return [names[own], ...cells];
  });
  return html`<details>
    <summary>Each team’s three nearest</summary>
    ${table(['Team', ...NEAREST], rows)}
  </details>`;
}

export function likenessSection(distances: Distances): Section {
  const { metric, names, matrix } = distances;
  const tree = clusterTree(matrix);
  const wide = names.length > FEW_TEAMS;
  return {
    outro: wide && nearestTable(distances),
    title: 'Who plays alike',
    figures: [
      {
        name: 'distance-matrix',
        title: `${metric.toUpperCase()} between all pairs`,
        caption: `${MEANING[metric]} A stronger colour is more alike, and an underlined figure is its row's nearest.${names.length > MOST_ROWS ? ' With so many teams, each row is the mean of several neighbours in the tree below.' : ''}`,
        drawing: drawMatrix(distances, tree.members),
        compact: drawMatrix(distances, tree.members, COMPACT),
        wide,
      },
      {
        name: 'dendrogram',
        title: 'Families of tactics',
        caption: 'Branches join at the mean distance between their teams: the further left, the more alike.',
        drawing: drawDendrogram(distances, tree),
        compact: drawDendrogram(distances, tree, COMPACT),
        wide,
      },
    ],
  };
}
