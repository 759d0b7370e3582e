import { closest } from 'fastest-levenshtein';

/** The end of a message about a name that is none of `known`. */
export function didYouMean(name: string, known: readonly string[]): string {
  return known.length === 0 ? '' : `; did you mean "${closest(name.slice(0, 200), known)}"?`;
}
