import { range } from 'd3-array';
import { scaleLinear } from 'd3-scale';

/** Each colour of the drawings, with the one that takes its place on a dark screen. */
export const IN_THE_DARK = new Map<string, string>();

function themed(light: string, dark: string): string {
  IN_THE_DARK.set(light, dark);
  return light;
}

export const PAPER = themed('#fff', '#19212b');
export const INK = themed('#1c2530', '#e4e9ef');
export const MUTED = themed('#5b6673', '#a3afbc');
export const FAINT = themed('#9aa5b1', '#6b7886');
export const RULE = themed('#d9dee4', '#333f4d');
export const GRASS = themed('#f4f8f2', '#1a2a25');
export const CHALK = themed('#87968a', '#6a8576');

/** Okabe and Ito's colours, which stay apart under every common colour blindness. */
export const BLUE = themed('#0072b2', '#4fb0ee');
export const PALE_BLUE = themed('#8cbfdc', '#31637f');
export const VERMILION = themed('#d55e00', '#ff8f45');
export const AMBER = themed('#e69f00', '#f0d04a');
export const GREY = '#8c8c8c';
const GREEN = themed('#009e73', '#2cc79b');
const SERIES = [BLUE, VERMILION, GREEN, '#cc79a7', AMBER, themed('#56b4e9', '#a396ff'), INK, GREY];

export function seriesColour(index: number): string {
  return SERIES[index % SERIES.length];
}

/** A second cue beside colour, for lines that must be told apart. */
export function seriesDash(index: number): string {
  return ['none', '8 3', '2 2.5', '9 2.5 2 2.5'][index % 4];
}

/** A ramp has a fixed set of colours, so that each can have a dark one. */
const STEPS = 24;

function ramp(light: string[], dark: string[], from: number): (value: number) => string {
  const [lightAt, darkAt] = [light, dark].map((colours) =>
    scaleLinear<string>(
      colours.map((_, index) => (STEPS * index) / (colours.length - 1)),
      colours,
    ),
  );
  const colours = range(STEPS + 1).map((step) => themed(lightAt(step), darkAt(step)));
  const stepOf = scaleLinear([from, 1], [0, STEPS]).clamp(true).unknown(0);
  return (value) => colours[Math.round(stepOf(value))];
}

/** From 0 to 1, ever further from the paper's brightness, so that it also reads in grey. */
export const sequential = ramp(
  ['#f7fbe9', '#c3e6bd', '#6cc3c1', '#2b8cbe', '#1f4e9c', '#0d1f55'],
  ['#1f2f38', '#1f4a66', '#22708c', '#3fa9a8', '#9bd9b0', '#f4fbd0'],
  0,
);

/** The colour of text that stands on `sequential(value)`. */
export function inkOn(value: number): string {
  return value > 0.52 ? PAPER : INK;
}

/** From -1 (vermilion) through the paper to 1 (blue). */
export const diverging = ramp(
  ['#9c3d00', '#ec9a56', '#ffffff', '#6bb0d9', '#004f80'],
  ['#ffb578', '#a3531a', '#1a2a25', '#23699a', '#8fd3ff'],
  -1,
);
