import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { TouchlineError } from '../support/errors.ts';

const WHERE_TO_GET_IT = 'get it from https://github.com/rcsoccersim/rcssserver';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The server's absolute path: `given` (the value of `--rcssserver`), else `RCSSSERVER`, else from PATH. */
export function findServer(given?: string, env: NodeJS.ProcessEnv = process.env): string {
  const named = given || env.RCSSSERVER;
  const name = named || 'rcssserver';
  const onPath = name.includes('/') ? [] : (env.PATH ?? '').split(delimiter).map((dir) => join(dir, name));
  const found = [...onPath, ...(named ? [named] : [])].find(isProgram);
  if (found) return resolve(found);
  throw new TouchlineError(
    'server',
    named
      ? `${given ? '--rcssserver' : 'RCSSSERVER'} names "${named}", which is not a program; if you have no rcssserver, ${WHERE_TO_GET_IT}`
      : `rcssserver is not on PATH; name it with --rcssserver or RCSSSERVER, or ${WHERE_TO_GET_IT}`,
  );
}
