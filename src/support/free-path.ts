import { existsSync } from 'node:fs';

/** `path`, or with `-2`, `-3` and so on before its ending, whichever is the first that is not taken. */
export function freePath(path: string, isTaken: (path: string) => boolean = existsSync): string {
  let free = path;
  for (let copy = 2; isTaken(free); copy++) free = path.replace(/(\.json|\.wire)?(\.gz)?$/, `-${copy}$&`);
  return free;
}
