/**
 * The coach language, versions 7 and 8. `<name>` stands for a rule or a kind of word, `a|b` for either word,
 * and a trailing `+` for one or more.
 */
export const CLANG_RULES: Record<string, string[]> = {
  message: [
    '(info|advice <token>+)',
    '(define <definition>+)',
    '(meta <version>+)',
    '(rule <activation>+)',
    '(delete <ids>)',
  ],
  token: ['(clear)', '(<integer> <condition> <directive>+)'],
  version: ['(ver <number>)'],
  activation: ['(on|off <ids>)'],
  ids: ['all', '<id>', '(<id>+)'],
  definition: [
    '(definec <name> <condition>)',
    '(defined <name> <directive>)',
    '(definer <name> <region>)',
    '(definea <name> <action>)',
    '(definerule <id> model|direc <rule>)',
  ],
  rule: ['(<condition> <directive>+)', '(<condition> <rule>+)', '<ids>'],
  directive: ['<name>', '(do|dont our|opp <players> <action>+)'],
  condition: [
    '<conditionName>',
    '(true|false)',
    '(ppos our|opp <players> <integer> <integer> <region>)',
    '(bpos <region>)',
    '(bowner our|opp <players>)',
    '(playm bko|time_over|play_on)',
    '(playm ko_our|ko_opp|ki_our|ki_opp|fk_our|fk_opp|ck_our|ck_opp|gk_our|gk_opp|gc_our|gc_opp|ag_our|ag_opp)',
    '(and|or <condition>+)',
    '(not <condition>)',
    '(unum <variable> <players>)',
    '(time|our_goals|opp_goals|goal_diff <comparison> <integer>)',
    '(<integer> <comparison> time|our_goals|opp_goals|goal_diff)',
  ],
  action: [
    '<name>',
    '(shoot|hold|intercept)',
    '(pos|home|oline|dribble|clear|markl|pass <region>)',
    '(mark|tackle|bto|markl|pass <players>)',
    '(bto <region> {p|d|c|s+})',
    '(htype <integer>)',
  ],
  region: [
    '<name>',
    '(null)',
    '(rec <point> <point>)',
    '(tri <point> <point> <point>)',
    '(quad <point> <point> <point> <point>)',
    '(arc <point> <number> <number> <number> <number>)',
    '(reg <region>+)',
    '<point>',
  ],
  point: [
    '(pt ball)',
    '(pt <number> <number>)',
    '(pt <number> <number> <point>)',
    '(pt our|opp <player>)',
    '(<term>+)',
  ],
  term: ['<point>', '<operator>'],
  players: ['{<player>+}'],
  player: ['<integer>', '<variable>'],
};

/** The characters that the server takes inside quotes. */
export const QUOTABLE = '0-9A-Za-z().+\\-*/?<>_ ';

/** An id must not begin with c, d, p or s, which the server reads as the ball moves of `bto`. */
const ID = '[abe-oqrt-zA-Z_]\\w{0,7}';

export const CLANG_WORDS: Record<string, { form: RegExp; meaning: string }> = {
  integer: { form: /^[+-]?\d+$/, meaning: 'a whole number' },
  number: { form: /^[+-]?(\d+|\d*\.\d+)([eE][+-]?\d+)?$/, meaning: 'a number' },
  comparison: { form: /^([<>]=?|[=!]=)$/, meaning: 'a comparison' },
  operator: { form: /^[-+*/]$/, meaning: 'an operator' },
  id: {
    form: new RegExp(`^${ID}$`),
    meaning: 'an id of up to 8 characters that is no keyword and does not begin with c, d, p or s',
  },
  variable: { form: new RegExp(`^(${ID}|"[${QUOTABLE}]{1,6}")$`), meaning: 'a variable' },
  name: { form: new RegExp(`^"[${QUOTABLE}]{1,8}"$`), meaning: 'a quoted name of up to 8 characters' },
  // The server counts the quotes in this one place.
  conditionName: {
    form: new RegExp(`^"[${QUOTABLE}]{1,6}"$`),
    meaning: 'a quoted name of up to 6 characters',
  },
};

/** Words that the server never reads as an id, besides those in the rules. */
export const OTHER_KEYWORDS = ['hear', 'freeform'];
