import { join } from 'node:path';
import { saveText } from '../support/save-text.ts';
import { renderPage, type Page } from './page.ts';

/** Writes the page and, if `svgFolder` is given, each of its figures there as NAME.svg. */
export function savePage(page: Page, path: string, svgFolder?: string): void {
  saveText(path, renderPage(page));
  if (svgFolder === undefined) return;
  for (const { name, drawing } of page.sections.flatMap(({ figures = [] }) => figures)) {
    saveText(join(svgFolder, `${name}.svg`), drawing.source);
  }
}
