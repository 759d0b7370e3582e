import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DRAWING, JSON_LINES, PAGE, QUESTIONNAIRE, storedKind } from '../../src/support/file-kinds.ts';
import { removeFile, saveFile } from '../../src/support/save-file.ts';
import { CLI, scratch } from './cli.ts';
import { SAMPLE, SAMPLE_PROFILES, saved } from './logs.ts';

const PROFILE = storedKind('touchline-profile', 'a profile');
const text = (path) => fs.readFileSync(path, 'utf8');

/** Runs a shell line in which `"$@"` is the command. */
const inShell = (line, args, env = {}) =>
  spawnSync('sh', ['-c', line, 'sh', process.execPath, CLI, ...args], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });

describe('saving a file', () => {
  const examples = [
    [PAGE, '\uFEFF<!DOCTYPE html>'],
    [QUESTIONNAIRE, '<!doctype html><div id="trio">'],
    [DRAWING, '<?xml version="1.0"?>\n<svg xmlns="">'],
    [JSON_LINES, '{"cycle":1}\n{"cycle":2}\n'],
    [PROFILE, '{\n "format": "touchline-profile", "cut sho'],
    [storedKind('touchline-survey-key', 'a key'), '{\n "format": "touchline-survey-key"\n}'],
  ];

  test.each(examples)('$what is replaced and removed by its own kind alone', (own, content) => {
    const path = saved(content);
    for (const [kind] of examples.filter(([kind]) => kind !== own)) {
      expect(() => saveFile(path, 'new', kind)).toThrow(`${path}: is not ${kind.what}`);
      expect(() => removeFile(path, kind)).toThrow('left as it is');
    }
    expect(text(path)).toBe(content);
    saveFile(path, `${content} `, own);
    expect(text(path)).toBe(`${content} `);
    removeFile(path, own);
    expect(fs.existsSync(path)).toBe(false);
  });

  test('a log and a pipe stay, and an empty file is free', () => {
    expect(() => saveFile(saved(fs.readFileSync(SAMPLE), 'a.html'), 'new', PAGE)).toThrow(
      'not a report page',
    );
    const pipe = join(scratch(), 'pipe.html');
    execFileSync('mkfifo', [pipe]);
    expect(() => saveFile(pipe, 'new', PAGE)).toThrow('is a pipe');
    expect(fs.statSync(pipe).isFIFO()).toBe(true);
    const empty = saved('');
    saveFile(empty, 'new', PAGE);
    expect(text(empty)).toBe('new');
  });

  test('a link stays a link, and permissions are kept', () => {
    const target = saved('<html>old');
    fs.chmodSync(target, 0o600);
    const link = join(scratch(), 'link.html');
    fs.symlinkSync(target, link);
    saveFile(link, '<html>new', PAGE);
    expect([text(target), fs.statSync(target).mode & 0o777]).toEqual(['<html>new', 0o600]);
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
  });

  test('folders are made, and a file in their way is named', () => {
    const path = join(scratch(), 'a/b/page.html');
    saveFile(path, '<html>', PAGE);
    expect(() => saveFile(join(path, 'c/page.html'), '', PAGE)).toThrow(`${path}: is a file, not a folder`);
  });

  test.skipIf(process.getuid?.() === 0)('an unwritable folder is named', () => {
    const folder = scratch();
    fs.chmodSync(folder, 0o555);
    expect(() => saveFile(join(folder, 'a/page.html'), '', PAGE)).toThrow(`${folder}: cannot write in this`);
  });

  test('a short write fails the command, and leaves the old file and no other', () => {
    const page = saved('<html>old', 'report.html');
    const args = ['report', 'WingLeft', '--profiles', SAMPLE_PROFILES, '-o', page];
    const { status, stdout, stderr } = inShell('ulimit -f 8; "$@"', args);
    expect(stderr).toContain(`${page}: not written: file too large`);
    expect([status === 0, stdout, text(page)]).toEqual([false, '', '<html>old']);
    expect(fs.readdirSync(join(page, '..'))).toEqual(['report.html']);
  });
});

describe('standard output', () => {
  test('a short write to a file fails the command', () => {
    const env = { OUT: saved('') };
    const { status, stderr } = inShell('ulimit -f 4; "$@" > "$OUT"', ['kicks', SAMPLE, '--csv'], env);
    expect(stderr).toContain('error: standard output: file too large');
    expect(status).not.toBe(0);
  });

  test.skipIf(!fs.existsSync('/dev/full'))('a full device fails the command', () => {
    const { status, stderr } = inShell('"$@" > /dev/full', ['--help']);
    expect([status, stderr]).toEqual([1, 'error: standard output: no space left on device\n']);
  });

  test('a reader that leaves is no error', () => {
    expect(inShell('("$@"; echo $? >&2) | true', ['kicks', SAMPLE, '--csv']).stderr).toBe('0\n');
  });
});
