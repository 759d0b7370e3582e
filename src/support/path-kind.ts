import { statSync } from 'node:fs';

/** Undefined for a path that is missing or cannot be reached. */
export function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}
