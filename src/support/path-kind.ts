import { statSync } from 'node:fs';

/** Undefined for a path that is missing or cannot be reached. */
export function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** The same for every link to a file. A missing file or a broken link has only its path. */
export function identityOfFile(file: string): string {
  if (!kindOf(file)) return file;
  const { dev, ino } = statSync(file, { bigint: true });
  return `${dev} ${ino}`;
}
