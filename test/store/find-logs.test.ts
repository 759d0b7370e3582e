import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { findLogs } from '../../src/store/find-logs.ts';
import { scratch } from '../support/cli.ts';

function folderOf(...files) {
  const root = scratch();
  for (const file of files) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), '');
  }
  return root;
}

test('links are followed, but neither in circles nor back up', () => {
  const root = folderOf('logs/day/a.rcg', 'logs/day/._a.rcg', 'other/b.wire.gz', 'beside.rcg');
  const links = {
    'day/up': '..',
    'day/again': '..',
    above: '..',
    alias: 'day',
    more: '../other',
    self: 'self',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, 'logs', name));
  const found = findLogs([join(root, 'logs'), join(root, 'other')]);
  expect(found.map((file) => relative(root, file))).toEqual(['logs/day/a.rcg', 'logs/more/b.wire.gz']);
});

test('an archive is named, beside logs and alone', () => {
  const notes = [];
  const root = folderOf('a.rcg', 'final.tar.gz');
  expect(findLogs([root], { onNote: (note) => notes.push(note) })).toHaveLength(1);
  expect(notes).toEqual([`${root}/final.tar.gz is an archive; unpack it to have its logs read`]);
  expect(() => findLogs([folderOf('a.zip', 'b.rcg.xz')])).toThrow('a.zip and 1 more are archives; unpack');
});
