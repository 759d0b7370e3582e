import { closest, distance } from 'fastest-levenshtein';

const MOST_LISTED = 12;

/** The end of a message about a name that is none of `known`: the one that it is near, or else the choices. */
export function didYouMean(name: string, known: readonly string[]): string {
  if (known.length === 0) return '';
  const [typed, names] = [name.slice(0, 200).toLowerCase(), known.map((each) => each.toLowerCase())];
  const begun = names.filter((each) => each.startsWith(typed));
  const nearest = begun.length === 1 ? begun[0] : closest(typed, names);
  if (begun.length === 1 || distance(typed, nearest) <= Math.max(2, typed.length / 3)) {
    return `; did you mean "${known[names.indexOf(nearest)]}"?`;
  }
  const choices = [...new Set(known)].filter(
    (each) => begun.length === 0 || begun.includes(each.toLowerCase()),
  );
  return `; the choices are ${choices.slice(0, MOST_LISTED).join(', ')}${choices.length > MOST_LISTED ? ' and more' : ''}`;
}
