import { scaleLinear } from 'd3-scale';

export const INK = '#1c2530';
export const MUTED = '#5b6673';
export const RULE = '#d9dee4';

/** Okabe and Ito's colours, which stay apart under every common colour blindness. */
export const BLUE = '#0072b2';
export const VERMILION = '#d55e00';
const SERIES = [BLUE, VERMILION, '#009e73', '#cc79a7', '#e69f00', '#56b4e9', INK, '#8c8c8c'];

export function seriesColour(index: number): string {
  return SERIES[index % SERIES.length];
}

/** A second cue beside colour, for lines that must be told apart. */
export function seriesDash(index: number): string {
  return ['none', '8 3', '2 2.5', '9 2.5 2 2.5'][index % 4];
}

function ramp(colours: string[], from: number): (value: number) => string {
  const stops = colours.map((_, index) => from + ((1 - from) * index) / (colours.length - 1));
  return scaleLinear<string>(stops, colours).clamp(true);
}

/** From 0 to 1, pale to dark, so that it also reads in grey. */
export const sequential = ramp(['#f7fbe9', '#c3e6bd', '#6cc3c1', '#2b8cbe', '#1f4e9c', '#0d1f55'], 0);

/** From -1 (vermilion) through white to 1 (blue). */
export const diverging = ramp(['#9c3d00', '#ec9a56', '#ffffff', '#6bb0d9', '#004f80'], -1);
