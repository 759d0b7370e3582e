import { writeFileSync } from 'atomically';
import { fileError } from './errors.ts';

/** Writes atomically, and makes the folder if need be. */
export function saveText(path: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw fileError(path, error);
  }
}
