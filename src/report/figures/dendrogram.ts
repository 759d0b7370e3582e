import { scaleLinear } from 'd3-scale';
import { joinsOf, type Cluster } from '../../similarity/clustering.ts';
import { formatDistance } from '../../similarity/metrics.ts';
import { COMPACT, drawing, HALF, WIDE } from '../drawing.ts';
import { svg, type Markup } from '../markup.ts';
import { BLUE, MUTED, RULE } from '../palette.ts';
import { FEW_TEAMS, labelsOf, type Distances } from './distance-matrix.ts';

const AXIS = {
  js: 'JS divergence (bits)',
  l2: 'L2 (per cubic metre)',
  emd: 'EMD (metres)',
  'partial-emd': 'partial EMD (metres)',
};

export function drawDendrogram(
  { metric, names }: Distances,
  tree: Cluster,
  width = names.length > FEW_TEAMS ? WIDE : HALF,
): Markup {
  const { labels, room } = labelsOf(names, width);
  const pitch = Math.max(17, Math.min(width > COMPACT ? 62 : 30, 440 / names.length));
  const bottom = pitch * names.length + 8;
  const count = (width - room) / 100;
  const x = scaleLinear([0, tree.height || 1], [room, width - 24]).nice(count);
  const rows = new Map(tree.members.map((member, row) => [member, 8 + (row + 0.5) * pitch]));
  const middles = new Map<Cluster, number>();
  const y = (cluster: Cluster) => middles.get(cluster) ?? rows.get(cluster.members[0])!;
  const forks = joinsOf(tree).map((join) => {
    const [a, b] = join.parts;
    middles.set(join, (y(a) + y(b)) / 2);
    return svg`<path d="M${x(a.height)} ${y(a)}H${x(join.height)}V${y(b)}H${x(b.height)}"><title>${formatDistance(metric, join.height)}</title></path>`;
  });
  const ticks = x.ticks(count).map((tick) => {
    const text = metric === 'l2' && tick > 0 ? tick.toExponential(1) : String(tick);
    return svg`<path d="M${x(tick)} 8V${bottom}" stroke="${RULE}"/><text x="${x(tick)}" y="${bottom + 16}">${text}</text>`;
  });
  return drawing(width, bottom + 44, `Dendrogram by ${metric.toUpperCase()}`, [
    svg`<g fill="${MUTED}" font-size="12" text-anchor="middle">${ticks}<text x="${(room + width - 24) / 2}" y="${bottom + 36}">${AXIS[metric]}</text></g>`,
    svg`<g fill="none" stroke="${BLUE}" stroke-width="2">${forks}</g>`,
    [...rows].map(
      ([member, at]) => svg`<text x="${room - 8}" y="${at + 4}" text-anchor="end">${labels[member]}</text>`,
    ),
  ]);
}
