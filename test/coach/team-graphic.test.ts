import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GraphicUpload, teamGraphicFrom } from '../../src/coach/team-graphic.ts';
import { TouchlineError } from '../../src/support/errors.ts';

const LOGO = `/* XPM "comment" */\r\nstatic char *logo[] = {\r\n"16 8 2 1",\r\n"a c #FF0000",\r\n"  c None",\r\n${'"aaaaaaaaaaaa    ",\r\n'.repeat(8)}};`;

it('cuts a logo into tiles, each with its own colours', () => {
  expect([...teamGraphicFrom(LOGO).values()]).toEqual([
    `(team_graphic (0 0 "8 8 1 1" "a c #FF0000"${' "aaaaaaaa"'.repeat(8)}))`,
    `(team_graphic (1 0 "8 8 2 1" "a c #FF0000" "  c None"${' "aaaa    "'.repeat(8)}))`,
  ]);
});

it('sends a tile again until it is confirmed', () => {
  const upload = new GraphicUpload(teamGraphicFrom(LOGO));
  expect(upload.commandsDue(1)).toHaveLength(2);
  upload.confirmed('0 0');
  expect(upload.commandsDue(2)).toEqual([]);
  expect(upload.commandsDue(10)).toEqual([expect.stringContaining('(1 0 ')]);
});

it('gives tiles or a typed error for any damaged image', () => {
  expect(() => teamGraphicFrom(LOGO.replace('16 8', '15 8'))).toThrow(/15 x 8 pixels/);
  fc.assert(
    fc.property(fc.nat(LOGO.length), fc.nat(30), fc.string({ maxLength: 2 }), (at, cut, added) => {
      try {
        expect(teamGraphicFrom(LOGO.slice(0, at) + added + LOGO.slice(at + cut)).size).toBeLessThan(257);
      } catch (error) {
        expect(error).toBeInstanceOf(TouchlineError);
      }
    }),
  );
});
