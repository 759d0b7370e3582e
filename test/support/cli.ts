import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/touchline.js');

/** Runs the built command as a user would. */
export function touchline(args: string[], options = {}) {
  return new Promise<{ status; stdout: string; stderr: string }>((done) => {
    execFile(process.execPath, [CLI, ...args], { maxBuffer: 2 ** 28, ...options }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export function jsonLines(text: string) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** A folder that is removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'touchline-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
