import * as fs from 'node:fs';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { fileError, TouchlineError } from '../support/errors.ts';

const VERSION_CONTROL = ['.git', '.hg', '.svn'];

export function isWithin(path: string, folder: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}

/**
 * Copies a file or folder so that any user can read it on any machine: a link that leads out of it gives way to
 * its target. Returns the files made.
 */
export function copyTree(
  source: string,
  target: string,
  leaveOut: (path: string) => boolean = () => false,
): string[] {
  const files: string[] = [];
  const copy = (from: string, to: string, root: string, above: string[]): void => {
    try {
      const link = fs.lstatSync(from).isSymbolicLink() && fs.readlinkSync(from);
      if (link && above.length > 0 && !isAbsolute(link) && isWithin(resolve(dirname(from), link), root))
        return fs.symlinkSync(link, to);
      const real = fs.realpathSync(from);
      if (above.some((folder) => isWithin(folder, real)))
        throw new Error('is a link to a folder that holds it');
      const stats = fs.statSync(real);
      if (stats.isDirectory()) {
        fs.mkdirSync(to);
        for (const name of fs.readdirSync(real)) {
          if (VERSION_CONTROL.includes(name) || leaveOut(join(real, name))) continue;
          copy(join(real, name), join(to, name), link || above.length === 0 ? real : root, [...above, real]);
        }
      } else if (stats.isFile()) {
        fs.copyFileSync(real, to);
        files.push(to);
      } else throw new Error('is neither a file nor a folder');
      fs.chmodSync(to, stats.isDirectory() || stats.mode & 0o100 ? 0o755 : 0o644);
    } catch (error) {
      throw error instanceof TouchlineError ? error : fileError(from, error);
    }
  };
  copy(source, target, source, []);
  return files;
}
