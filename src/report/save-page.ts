import { join } from 'node:path';
import { DRAWING, PAGE } from '../support/file-kinds.ts';
import { saveFile } from '../support/save-file.ts';
import { renderPage, type Page } from './page.ts';

/** Writes the page and, if `svgFolder` is given, each of its figures there as NAME.svg. */
export function savePage(page: Page, path: string, svgFolder?: string): void {
  saveFile(path, renderPage(page), PAGE);
  if (svgFolder === undefined) return;
  for (const { name, drawing } of page.sections.flatMap(({ figures = [] }) => figures)) {
    saveFile(join(svgFolder, `${name}.svg`), drawing.source, DRAWING);
  }
}
