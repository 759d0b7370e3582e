import { TouchlineError } from '../support/errors.ts';

export type Sexp = string | Sexp[];

/** CLang rules, the deepest real messages, nest about ten levels. */
const MAX_DEPTH = 64;

const TOKEN = /[()]|"[^"]*"|[^\s()\0]+/g;

/** Parses one list, for messages that are rare enough to afford a tree. Quoted strings lose their quotes. */
export function parseSexp(text: string): Sexp[] {
  const open: Sexp[][] = [];
  for (const token of text.match(TOKEN) ?? []) {
    const list = open.at(-1);
    if (token === '(') {
      const inner: Sexp[] = [];
      list?.push(inner);
      if (open.push(inner) > MAX_DEPTH) {
        throw new TouchlineError('input', `nested deeper than the limit of ${MAX_DEPTH} levels`);
      }
    } else if (!list) {
      break;
    } else if (token !== ')') {
      list.push(
        token.length > 1 && token.startsWith('"') && token.endsWith('"') ? token.slice(1, -1) : token,
      );
    } else {
      open.pop();
      if (open.length === 0) return list;
    }
  }
  throw new TouchlineError('input', open.length > 0 ? 'a parenthesis is never closed' : 'expected "("');
}

/** The `(name value)` pairs of a parameter message. */
export function namedValues(message: Sexp[]): Record<string, number | string> {
  const pairs = message.filter(
    (item): item is string[] => Array.isArray(item) && typeof item[1] === 'string',
  );
  return Object.fromEntries(
    pairs.map(([name, value]) => [
      name,
      value !== '' && Number.isFinite(Number(value)) ? Number(value) : value,
    ]),
  );
}
