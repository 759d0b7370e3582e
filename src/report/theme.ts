import { BLUE, CHALK, GRASS, IN_THE_DARK, INK, MUTED, PAPER, RULE, VERMILION } from './palette.ts';

function variables(shade: (colour: string) => string | undefined): string {
  const named = Object.entries({ PAPER, INK, MUTED, RULE, GRASS, CHALK, BLUE, VERMILION });
  return `:root{${named.map(([name, colour]) => `--${name.toLowerCase()}:${shade(colour)}`).join(';')}}`;
}

/** The palette as CSS. Drawings name their colours in attributes, so as to be files too, and any rule outranks those. */
export function themeStyle(): string {
  const swaps = [...IN_THE_DARK].map(
    ([light, dark]) => `[fill="${light}"]{fill:${dark}}[stroke="${light}"]{stroke:${dark}}`,
  );
  const dark = variables((colour) => IN_THE_DARK.get(colour));
  return `${variables((colour) => colour)}@media screen and (prefers-color-scheme:dark){${dark}${swaps.join('')}}`;
}
