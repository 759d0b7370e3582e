import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CLANG_RULES } from '../../src/coach/clang-grammar.ts';
import { clangFault, freeformFault } from '../../src/coach/clang.ts';
import { startServer } from '../../src/launch/server.ts';
import { UdpLink } from '../../src/net/udp-link.ts';
import { hasServer } from '../support/server.ts';

const WORDS = {
  integer: ['0', '7', '11'],
  number: ['3', '-2.5', '.5', '1e1'],
  comparison: ['<', '>=', '==', '!='],
  operator: ['+', '-', '*', '/'],
  id: ['R1', 'mark_9', 'X2345678'],
  variable: ['X', '"who"'],
  name: ['"wing"', '"12345678"'],
  conditionName: ['"late"', '"123456"'],
};

/** A random sentence of the grammar, as tokens. */
function expand(item, pick, depth = 0): string[] {
  if (item.length > 1 && item.endsWith('+')) {
    return Array.from({ length: pick([1, 1, 2]) }).flatMap(() => expand(item.slice(0, -1), pick, depth));
  }
  const name = /^<(\w+)>$/.exec(item)?.[1];
  if (!name) return [pick(item.split('|'))];
  if (name in WORDS) return [pick(WORDS[name])];
  const rule = CLANG_RULES[name];
  const pattern = (depth > 5 ? (name === 'rule' ? rule[2] : rule[0]) : pick(rule)).replace(
    '<term>+',
    '<point> <operator> <point>',
  );
  return pattern.match(/[(){}]|[^\s(){}]+/g).flatMap((part) => expand(part, pick, depth + 1));
}

const sentences = fc.infiniteStream(fc.nat()).map((numbers) => {
  const pick = (choices) => choices[numbers.next().value % choices.length];
  return expand('<message>', pick);
});

const STRAYS = [
  '(',
  ')',
  '{',
  '}',
  '7',
  '2.5',
  'our',
  'pass',
  'speedy',
  '"1234567"',
  '"123456789"',
  'R23456789',
];
const damaged = fc
  .tuple(sentences, fc.nat(), fc.nat(1), fc.subarray(STRAYS, { maxLength: 1 }))
  .map(([tokens, at, cut, added]) => tokens.toSpliced(at % tokens.length, cut, ...added).join(' '));

describe('CLang', () => {
  it('takes every sentence of the grammar', () => {
    fc.assert(fc.property(sentences, (tokens) => clangFault(tokens.join(' ')) === undefined));
  });

  it.each([
    ['(info (6000 (true) (do our {7} (hodl))))', /found hodl after .*shoot or hold/],
    ['(info (6000 (true) (do our {7} (hold)))', /found the end/],
    ['(delete all) (delete all)', /follows the end/],
    ['(delete press)', /does not begin with c, d, p or s/],
    ['(define (definec "123456789" (true)))', /up to 8 characters/],
    ['(define (definerule R direc ("1234567" (do our {2} (hold)))))', /up to 6 characters/],
    ['(define (definer "a" ((pt ball) (pt 1 2))))', /found/],
    ['(freeform "hello")', /found freeform/],
    ['('.repeat(100), /nested deeper/],
    [`(delete (${'R '.repeat(3000)}))`, /longer than/],
  ])('explains what is wrong with %s', (message, explanation) => {
    expect(clangFault(message)).toMatch(explanation);
  });

  it('answers any text with a sentence or nothing', () => {
    const texts = fc.oneof(damaged, fc.string({ unit: 'binary' }));
    fc.assert(fc.property(texts, (text) => clangFault(text) !== ''));
  });

  it('keeps freeform to its characters and size', () => {
    expect(freeformFault('(press high 0.5)', 128)).toBeUndefined();
    expect(freeformFault('a, b', 128)).toMatch(/not ","/);
    expect(freeformFault('x'.repeat(129), 128)).toMatch(/129 characters/);
  });

  it.skipIf(!hasServer)('passes nothing that the real server refuses', async () => {
    const server = await startServer();
    onTestFinished(() => server.process.stop());
    const client = async (port) => {
      let waiting = (reply: string): unknown => reply;
      const onDatagram = (datagram) => /^\((init|ok|error)/.test(datagram) && waiting(String(datagram));
      const link = await UdpLink.open({ host: server.host, port, onDatagram });
      onTestFinished(() => link.close());
      return (command) => new Promise<string>((resolve) => ((waiting = resolve), link.send(command)));
    };
    const [player, coach] = [await client(server.port), await client(server.coachPort)];
    await player('(init Us (version 18))');
    await coach('(init Us (version 18))');
    const messages = [
      ...fc.sample(sentences, 150).map((tokens) => tokens.join(' ')),
      ...fc.sample(damaged, 600),
    ];
    for (const message of messages.filter((each) => !clangFault(each))) {
      expect(`${await coach(`(say ${message})`)} ${message}`).toMatch(/^\(ok say/);
    }
  });
});
