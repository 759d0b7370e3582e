import { expect, test } from 'vitest';
import { didYouMean } from '../../src/support/spelling.ts';

test.each([
  ['webase', '; did you mean "WEBase"?'],
  ['Cyrus2dBas', '; did you mean "Cyrus2DBase"?'],
  ['cyrus', '; the choices are CYRUS2024, Cyrus2DBase'],
  ['Starter', '; the choices are CYRUS2024, Cyrus2DBase, WEBase'],
])('%s is answered with %j', (name, answer) => {
  expect(didYouMean(name, ['CYRUS2024', 'Cyrus2DBase', 'WEBase'])).toBe(answer);
});
