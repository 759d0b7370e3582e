import { parseSexp, type Sexp } from '../protocol/sexp.ts';

const list = (items: string[], type: 'conjunction' | 'disjunction' = 'conjunction') =>
  new Intl.ListFormat('en-GB', { type }).format(items);

const flat = (item: Sexp): string => (typeof item === 'string' ? item : item.map(flat).join(' '));

/** In CLang, the shirt 0 stands for the whole team. */
function shirts(set: Sexp): string {
  const numbers = flat(set).split(' ').slice(1);
  return numbers.includes('0') ? 'players' : `no.\u00a0${list(numbers)}`;
}

const whose = (team: Sexp) => (team === 'our' ? 'our' : 'their');

/** Nobody can give orders to the opponents. */
const mood = (team: Sexp) => (team === 'our' ? 'should' : 'will likely');

const MOVES: Record<string, string> = { p: 'passing', d: 'dribbling', c: 'clearing', s: 'shooting' };

const MODES: Record<string, string> = {
  ko: 'kick-off',
  ki: 'kick-in',
  fk: 'free kick',
  ck: 'corner',
  gk: 'goal kick',
  gc: 'goalie’s catch',
  ag: 'goal',
};

function modeOf(word: Sexp): string {
  const [kind, team] = flat(word).split('_');
  if (kind in MODES) return `it is ${whose(team)} ${MODES[kind]}`;
  return { bko: 'play has not begun', play: 'play is on' }[kind] ?? 'time is over';
}

/** Each keyword's phrase, from the words that follow it. */
const PHRASES: Record<string, (...rest: Sexp[]) => string> = {
  set: (...numbers) => shirts(['set', ...numbers]),
  null: () => 'nowhere',
  pt: (a, b, base) => {
    if (a === 'ball') return 'the ball';
    if (a === 'our' || a === 'opp') return `${whose(a)} no.\u00a0${flat(b)}`;
    return `(${flat(a)}, ${flat(b)})${base ? ` from ${words(base)}` : ''}`;
  },
  rec: (a, b) => `the box from ${words(a)} to ${words(b)}`,
  tri: (...corners) => `the area between ${list(corners.map(words))}`,
  quad: (...corners) => PHRASES.tri(...corners),
  arc: (centre, from, to) => `the arc ${flat(from)} to ${flat(to)} m around ${words(centre)}`,
  reg: (...parts) => list(parts.map(words), 'disjunction'),

  true: () => 'always',
  false: () => 'never',
  ppos: (team, set, least, most, region) =>
    `${flat(least)} to ${flat(most)} of ${whose(team)} ${shirts(set)} are in ${words(region)}`,
  bpos: (region) => `the ball is in ${words(region)}`,
  bowner: (team, set) => `the ball is with ${whose(team)} ${shirts(set)}`,
  playm: modeOf,
  and: (...parts) => list(parts.map(words)),
  or: (...parts) => list(parts.map(words), 'disjunction'),
  not: (part) => `it is not so that ${words(part)}`,

  do: (team, set, ...actions) => `${whose(team)} ${shirts(set)} ${mood(team)} ${list(actions.map(words))}`,
  dont: (team, set, ...actions) =>
    `${whose(team)} ${shirts(set)} ${mood(team)} not ${list(actions.map(words), 'disjunction')}`,
  hold: () => 'hold the ball',
  pos: (region) => `stand in ${words(region)}`,
  home: (region) => `be based in ${words(region)}`,
  oline: (region) => `set the offside line at ${words(region)}`,
  dribble: (region) => `dribble to ${words(region)}`,
  clear: (region?: Sexp) => (region ? `clear to ${words(region)}` : 'forget the earlier advice'),
  markl: (target) => `cover the pass to ${words(target)}`,
  pass: (target) => `pass to ${words(target)}`,
  bto(target, set: Sexp = []) {
    const moves = flat(set)
      .split(' ')
      .slice(1)
      .map((move) => MOVES[move]);
    return `get the ball to ${words(target)}${moves.length > 0 ? ` by ${list(moves, 'disjunction')}` : ''}`;
  },
  htype: (type) => `be of type ${flat(type)}`,

  info: (...tokens) => tokens.map(tokenOf).join('; '),
  advice: (...tokens) => PHRASES.info(...tokens),
  define: (...parts) => parts.map(words).join('; '),
  definerule: (id, _, rule) => `rule ${flat(id)}: ${ruleOf(rule)}`,
  ...Object.fromEntries(
    ['definec', 'defined', 'definer', 'definea'].map((keyword) => [
      keyword,
      (name: Sexp, meaning: Sexp) => `“${flat(name)}” means: ${words(meaning)}`,
    ]),
  ),
  rule: (...parts) => parts.map(words).join('; '),
  on: (ids) => `follow the rules: ${flat(ids)}`,
  off: (ids) => `stop following the rules: ${flat(ids)}`,
  delete: (ids) => `forget the rules: ${flat(ids)}`,
};

/** What has no phrase, such as `(shoot)` or `(time > 3000)`, reads well enough word by word. */
function words(item: Sexp): string {
  if (typeof item === 'string') return item.replaceAll('_', ' ');
  const [keyword, ...rest] = item;
  const known = typeof keyword === 'string' && Object.hasOwn(PHRASES, keyword);
  return known ? PHRASES[keyword](...rest) : item.map(words).join(' ');
}

function ruleOf(rule: Sexp): string {
  if (typeof rule === 'string' || typeof rule[0] === 'string') return words(rule);
  const [condition, ...directives] = rule;
  const orders = directives.map(ruleOf).join('; ');
  return flat(condition) === 'true' ? orders : `when ${words(condition)}, ${orders}`;
}

/** A rule after the number of cycles for which it holds, or `(clear)`. */
function tokenOf(token: Sexp): string {
  return token.length > 1 ? `for ${flat(token[0])} cycles, ${ruleOf(token.slice(1))}` : words(token);
}

/** A well-formed message of the coach language as a sentence. */
export function clangInWords(message: string): string {
  const text = words(parseSexp(message.replaceAll('{', '(set ').replaceAll('}', ')')));
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}
