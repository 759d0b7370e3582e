import { CLANG_RULES, CLANG_WORDS, OTHER_KEYWORDS, QUOTABLE } from './clang-grammar.ts';
import type { ClangKind } from './rules.ts';

/** The server reprints a message to the players inside one datagram of 8,192 bytes. */
const MAX_LENGTH = 4000;
const MAX_DEPTH = 32;

const TOKEN = /[(){}]|"[^"]*"|[<>=!]=?|[^\s(){}"<>=!]+|"/g;
const PATTERN_TOKEN = /[(){}]|[^\s(){}]+/g;

/** Matches tokens against the grammar, remembering the farthest place at which something else was expected. */
class Matcher {
  farthest = 0;
  readonly expected = new Set<string>();
  private readonly ends = new Map<string, number>();
  private readonly keywords = new Set([
    ...OTHER_KEYWORDS,
    ...Object.values(CLANG_RULES).flatMap((rule) => rule.join(' ').replace(/<\w+>/g, '').match(/\w+/g) ?? []),
  ]);

  constructor(private readonly tokens: string[]) {}

  /** Where `name`, begun at `at`, ends; -1 if it does not match. */
  rule(name: string, at: number): number {
    const key = `${name} ${at}`;
    let end = this.ends.get(key);
    if (end === undefined) {
      end = Math.max(...CLANG_RULES[name].map((pattern) => this.sequence(pattern, at)));
      this.ends.set(key, end);
    }
    return end;
  }

  private sequence(pattern: string, start: number): number {
    let at = start;
    for (const item of pattern.match(PATTERN_TOKEN) ?? []) {
      const single = item.replace(/\+$/, '');
      at = this.item(single, at);
      if (at < 0) return -1;
      for (let next = at; single !== item && next >= 0; next = this.item(single, at)) at = next;
    }
    return pattern === '(<term>+)' && !this.alternates(start + 1, at - 1) ? -1 : at;
  }

  /** In a sum of points, one operator stands between each two. */
  private alternates(at: number, end: number): boolean {
    const next = this.rule('point', at);
    return next === end || (next > 0 && this.item('<operator>', next) > 0 && this.alternates(next + 1, end));
  }

  private item(item: string, at: number): number {
    const name = /^<(\w+)>$/.exec(item)?.[1];
    if (name && name in CLANG_RULES) return this.rule(name, at);
    const token = this.tokens.at(at) ?? '';
    const choices = item.split('|');
    if (name ? CLANG_WORDS[name].form.test(token) && !this.keywords.has(token) : choices.includes(token)) {
      return at + 1;
    }
    if (at > this.farthest) this.expected.clear();
    this.farthest = Math.max(this.farthest, at);
    if (at < this.farthest) return -1;
    for (const choice of name ? [CLANG_WORDS[name].meaning] : choices) this.expected.add(choice);
    return -1;
  }
}

/** Why the server would refuse a CLang message such as `(info (6000 (true) (do our {7} (hold))))`, if it would. */
export function clangFault(message: string): string | undefined {
  if (message.length > MAX_LENGTH) return `longer than the limit of ${MAX_LENGTH} characters`;
  if (/[^ \t\n!-~]/.test(message)) return 'CLang is written in plain ASCII';
  const tokens = message.match(TOKEN) ?? [];
  let depth = 0;
  for (const token of tokens) {
    depth += Number(token === '(') - Number(token === ')');
    if (depth > MAX_DEPTH) return `nested deeper than the limit of ${MAX_DEPTH} levels`;
  }
  const matcher = new Matcher(tokens);
  const end = matcher.rule('message', 0);
  if (end === tokens.length) return undefined;
  if (end >= 0) return `"${tokens[end]}" follows the end of the message`;
  const { farthest, expected } = matcher;
  const found = farthest < tokens.length ? tokens[farthest] : 'the end';
  const before = tokens.slice(Math.max(0, farthest - 4), farthest).join(' ');
  return `found ${found}${before && ` after "${before}"`}, where CLang takes ${[...expected].join(' or ')}`;
}

/** The kind of a message that has passed `clangFault`. */
export function clangKind(message: string): ClangKind {
  return /\w+/.exec(message)?.[0] as ClangKind;
}

/** Why the server would refuse this freeform text, if it would. */
export function freeformFault(text: string, size: number): string | undefined {
  const foreign = new RegExp(`[^${QUOTABLE}]`, 'u').exec(text)?.[0];
  if (foreign)
    return `freeform takes only letters, digits, space and ().+-*/?<>_, not ${JSON.stringify(foreign)}`;
  return text.length > size ? `${text.length} characters, where freeform takes at most ${size}` : undefined;
}
