import { scaleLinear } from 'd3-scale';
import type { Finding } from '../../playbook/findings.ts';
import { signed } from '../../playbook/wording.ts';
import { drawing, shorten } from '../drawing.ts';
import { svg, type Markup } from '../markup.ts';
import { BLUE, INK, MUTED, PAPER, RULE, VERMILION } from '../palette.ts';

const [WIDTH, ROW] = [370, 24];
const MARGIN = { left: 112, right: 44, top: 22, bottom: 40 };
const COLOURS = { chosen: BLUE, open: VERMILION, out: MUTED };
const LONGEST_LABEL = 15;

/** A row for each tactic: its gain with the interval, and its matches. A hollow point has none of its own. */
export function gainPlot(label: string, findings: readonly Finding[], domain: [number, number]): Markup {
  const x = scaleLinear(domain, [MARGIN.left, WIDTH - MARGIN.right]).nice(5);
  const bottom = MARGIN.top + ROW * findings.length;
  const grid = x
    .ticks(5)
    .map(
      (tick) =>
        svg`<path d="M${x(tick)} ${MARGIN.top}V${bottom}" stroke="${tick === 0 ? MUTED : RULE}"/><text x="${x(tick)}" y="${bottom + 16}" text-anchor="middle">${tick}</text>`,
    );
  const rows = findings.map(({ tactic, matches, gain, standing }, index) => {
    const [y, colour] = [MARGIN.top + ROW * (index + 0.5), COLOURS[standing]];
    // Variants differ only in their ending.
    const [, stem, ending] = /^(.*?)(\.\d+|-old|)$/.exec(tactic)!;
    const name = shorten(stem, LONGEST_LABEL - ending.length) + ending;
    return svg`<g><title>${tactic}: ${signed(gain.value)}, from ${signed(gain.low)} to ${signed(gain.high)}</title><text x="${MARGIN.left - 8}" y="${y + 4}" text-anchor="end" fill="${INK}" font-weight="${standing === 'chosen' ? 700 : 400}">${name}</text><path d="M${x(gain.low)} ${y}H${x(gain.high)}" stroke="${colour}" stroke-width="${standing === 'chosen' ? 4 : 2}" stroke-linecap="round"/><circle cx="${x(gain.value)}" cy="${y}" r="4.5" fill="${matches > 0 ? colour : PAPER}" stroke="${colour}" stroke-width="2"/><text x="${WIDTH - 4}" y="${y + 4}" text-anchor="end">${matches}</text></g>`;
  });
  const titles = svg`<text x="${WIDTH - 4}" y="14" text-anchor="end">matches</text><text x="${(MARGIN.left + WIDTH - MARGIN.right) / 2}" y="${bottom + 34}" text-anchor="middle">goals gained a match</text>`;
  return drawing(
    WIDTH,
    bottom + MARGIN.bottom,
    label,
    svg`<g fill="${MUTED}" font-size="12">${grid}${rows}${titles}</g>`,
  );
}
