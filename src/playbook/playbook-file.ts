import { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { crc32 } from 'node:zlib';
import { PLAYBOOK, readPlaybook, type Playbook } from '../coach/playbook/playbook.ts';
import { freePath } from '../support/free-path.ts';
import { checkReplaceable, saveFile } from '../support/save-file.ts';

export function playbookIfAny(path: string): Playbook | undefined {
  checkReplaceable(path, PLAYBOOK);
  return existsSync(path) ? readPlaybook(path) : undefined;
}

export function checksumOfChoices(playbook: Pick<Playbook, 'default' | 'opponents'>): number {
  return crc32(JSON.stringify([playbook.default, Object.entries(playbook.opponents).sort()]));
}

/** Whether a playbook has all that may have been written by hand in an earlier one. */
function keepsAllOf(earlier: Playbook, playbook: Playbook): boolean {
  const choices = [earlier.evidence?.checksum, checksumOfChoices(playbook)];
  return (
    choices.includes(checksumOfChoices(earlier)) &&
    isDeepStrictEqual([earlier.rules, earlier.guess], [playbook.rules, playbook.guess]) &&
    Object.entries(earlier.tactics).every(([name, tactic]) =>
      isDeepStrictEqual(tactic, playbook.tactics[name]),
    ) &&
    Object.keys(earlier.opponents).every((name) => Object.hasOwn(playbook.opponents, name))
  );
}

/** A list of scores, or a range, is easier to read on one line. */
function textOf(playbook: Playbook): string {
  const onOneLine = (list: string) => `[${list.slice(1, -1).trim().replace(/\n */g, ' ')}]`;
  return `${JSON.stringify(playbook, null, 2).replace(/\[\n[^[\]{}]*\n *\]/g, onOneLine)}\n`;
}

/** Saves a learned playbook. If that would lose somebody's edits, the earlier file is kept beside it. */
export function savePlaybook(path: string, playbook: Playbook, onNote?: (text: string) => void): void {
  const earlier = playbookIfAny(path);
  if (earlier && !keepsAllOf(earlier, playbook)) {
    const kept = freePath(path);
    saveFile(kept, readFileSync(path), PLAYBOOK);
    onNote?.(`${path} had other tactics, rules or entries, and is kept as ${kept}`);
  }
  saveFile(path, textOf(playbook), PLAYBOOK);
}
