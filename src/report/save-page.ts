import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { fileError } from '../support/errors.ts';
import { renderPage, type Page } from './page.ts';

/** Writes atomically, and makes the folder if need be. */
export function saveText(path: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Writes the page and, if `svgFolder` is given, each of its figures there as NAME.svg. */
export function savePage(page: Page, path: string, svgFolder?: string): void {
  saveText(path, renderPage(page));
  if (svgFolder === undefined) return;
  for (const { name, drawing } of page.sections.flatMap(({ figures = [] }) => figures)) {
    saveText(join(svgFolder, `${name}.svg`), drawing.source);
  }
}
