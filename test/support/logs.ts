import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readLog } from '../../src/logs/read-log.ts';
import { scratch } from './cli.ts';

export const SAMPLE = 'samples/match.rcg.gz';
export const SAMPLE_PROFILES = 'samples/profiles';
export const FORMATS = ['v1', 'v2', 'v3', 'v4', 'v5', 'v6', 'json-17', 'json-18', 'json-19'];

export const logFixture = (format: string) => `test/fixtures/logs/${format}.rcg.gz`;

export const unpacked = (path: string) => gunzipSync(readFileSync(path));

export function saved(content: string | Uint8Array, name = 'log.rcg') {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

export async function observationsOf(path: string) {
  const observations = [];
  const summary = await readLog(path, (observation) => observations.push(observation));
  return { ...summary, observations, frames: observations.flatMap(({ frame }) => frame ?? []) };
}
