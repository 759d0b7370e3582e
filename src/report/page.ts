import { readFileSync } from 'node:fs';
import { packageFile } from '../support/package-files.ts';
import { playerDialog } from './clips/player-dialog.ts';
import { html, Markup, type Content } from './markup.ts';
import { themeStyle } from './theme.ts';

export interface Figure {
  /** The stem of its SVG file. */
  name: string;
  title: Content;
  caption: Content;
  drawing: Markup;
  /** The same, drawn `COMPACT` wide, for a screen on which `drawing` would be too small to read. */
  compact?: Markup;
  /** Takes a whole row rather than half. */
  wide?: boolean;
  /** Takes a third of a row. */
  narrow?: boolean;
}

export interface Section {
  title: string;
  /** Stands for a long title in the list of contents. */
  shortTitle?: string;
  /** Keeps it out of the list of contents. */
  unlisted?: boolean;
  /** It is printed only if the reader asks for everything. */
  detail?: boolean;
  /** For links to it, in place of its number. */
  anchor?: string;
  /** Goes above the figures. */
  intro?: Content;
  figures?: readonly Figure[];
  /** Goes below them. */
  outro?: Content;
}

export interface Page {
  title: string;
  subtitle?: Content;
  sections: readonly Section[];
  /** Its script and style sheet are `src/browser/KIND.page.ts` and `.css`. The default is `report`. */
  kind?: 'report' | 'questionnaire' | 'live';
  /** Further CSS: never users' text. */
  style?: string;
}

// A saved page can fetch nothing, so it looks the same offline and tells no one that it was opened.
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

export function table(head: readonly Content[], rows: readonly (readonly Content[])[]): Markup {
  const cells = (tag: string, row: readonly Content[]) => row.map((cell) => html`<${tag}>${cell}</${tag}>`);
  return html`<div class="card table">
    <table>
      <thead>
        <tr>
          ${cells('th', head)}
        </tr>
      </thead>
      <tbody>
        ${rows.map((row) => [new Markup('<tr>'), cells('td', row), new Markup('</tr>')])}
      </tbody>
    </table>
  </div>`;
}

export function renderFigure({ name, title, caption, drawing, compact, wide, narrow }: Figure): Markup {
  return html`<figure id="${name}" class="${wide ? 'wide' : narrow && 'narrow'}">
    <h3>${title}</h3>
    ${drawing}${compact}
    <figcaption>${caption}</figcaption>
  </figure>`;
}

const PRINT_CHOICE = html`<label class="print-choice"
    ><input type="checkbox" id="print-all" autocomplete="off" /> Print every team in full</label
  >
  <p class="print-note">
    Each team’s shots, goals, set pieces and players are left out. To print them, tick “Print every team in
    full” at the top of the page.
  </p>`;

/** One self-contained HTML document. */
export function renderPage({ title, subtitle, sections, kind = 'report', style = '' }: Page): string {
  const built = (ending: string) => readFileSync(packageFile(`dist/pages/${kind}.page.${ending}`), 'utf8');
  const anchorOf = (index: number) => sections[index].anchor ?? `section-${index + 1}`;
  const links = sections.flatMap(({ title, shortTitle, unlisted }, index) =>
    unlisted ? [] : html`<a href="#${anchorOf(index)}">${shortTitle ?? title}</a>`,
  );
  const body = sections.map(
    ({ title, detail, intro, figures = [], outro }, index) =>
      html`<section id="${anchorOf(index)}" class="${detail && 'detail'}">
        <h2>${title}</h2>
        ${intro} ${figures.length > 0 && html`<div class="figures">${figures.map(renderFigure)}</div>`}
        ${outro}
      </section>`,
  );
  const policy = kind === 'live' ? `${POLICY}; connect-src 'self'` : POLICY;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        ${new Markup(`<style>${themeStyle()}${built('css')}${style}</style>`)}
      </head>
      <body>
        <header id="top">
          <div>
            <h1>${title}</h1>
            <p>${subtitle}</p>
            ${links.length > 2 && html`<nav>${links}</nav>`}
            ${sections.some(({ detail }) => detail) && PRINT_CHOICE}
          </div>
        </header>
        <main>${body}</main>
        ${links.length > 2 && html`<a class="to-top" href="#top" aria-label="Back to the contents">↑</a>`}
        ${kind === 'report' && playerDialog()} ${new Markup(`<script>${built('js')}</script>`)}
      </body>
    </html>`.source;
}
