import { saveFile } from './save-file.ts';

/** `saveFile` for a caller that does not yet name its file's kind. */
export function saveText(path: string, text: string): void {
  saveFile(path, text, { what: 'a text file', mark: /^/ });
}
