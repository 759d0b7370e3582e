import { FONT } from './drawing.ts';
import { html, Markup, type Content } from './markup.ts';
import { BLUE, INK, MUTED, RULE } from './palette.ts';

export interface Figure {
  /** The stem of its SVG file. */
  name: string;
  title: Content;
  caption: Content;
  drawing: Markup;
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
  /** The page's own CSS and JavaScript: never users' text, which travels in a `jsonScript`. */
  style?: string;
  script?: string;
}

const STYLE = `
*{box-sizing:border-box}
body{margin:0;background:#f3f5f7;color:${INK};font:15px/1.5 ${FONT};overflow-wrap:anywhere}
header{background:#14283c;color:#fff}
header>div,main{max-width:1220px;margin:0 auto;padding:22px 24px}
header p{margin:4px 0 0;color:#c5d2df}
h1{margin:0;font-size:28px;line-height:1.2}
h2{margin:0 0 10px;font-size:21px}
h3{margin:0 0 8px;font-size:15px}
nav{display:flex;flex-wrap:wrap;gap:4px 20px;margin-top:14px}
nav a{color:#9fd3f5;text-decoration:none}
nav a:hover{text-decoration:underline}
section{margin-bottom:32px}
section>.card:has(+.figures:empty){margin-bottom:0}
section>p{max-width:80ch;margin:0 0 12px}
.figures{display:grid;grid-template-columns:repeat(6,minmax(0,1fr));gap:16px}
.figures>figure{grid-column:span 3}
.figures>figure.narrow{grid-column:span 2}
figure,.card{margin:0;padding:14px 16px;background:#fff;border:1px solid ${RULE};border-radius:8px;break-inside:avoid}
.card{margin-bottom:16px;overflow-x:auto}
.figures>figure.wide{grid-column:1/-1}
figure>svg{display:block;max-width:100%;height:auto;margin:0 auto}
figcaption,.note{margin-top:8px;color:${MUTED};font-size:13.5px}
table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums;overflow-wrap:normal}
th,td{padding:6px 10px;border-bottom:1px solid ${RULE};text-align:right}
tr:last-child td{border-bottom:0}
th{color:${MUTED};font-size:13px;font-weight:600;vertical-align:bottom}
th:first-child,td:first-child{text-align:left}
input{accent-color:${BLUE}}
@media(max-width:800px){.figures{display:flex;flex-direction:column}header>div,main{padding:16px 12px}figure.wide{overflow-x:auto}figure.wide>svg{min-width:760px}}
@media print{body{background:#fff}header{background:none;color:inherit}header p{color:inherit}nav{display:none}}
`;

// The page can fetch nothing, so it looks the same offline and tells no one that it was opened.
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

export function table(head: readonly Content[], rows: readonly (readonly Content[])[]): Markup {
  const cells = rows.map(
    (row) =>
      html`<tr>
        ${row.map((cell) => html`<td>${cell}</td>`)}
      </tr>`,
  );
  return html`<div class="card">
    <table>
      <thead>
        <tr>
          ${head.map((cell) => html`<th>${cell}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${cells}
      </tbody>
    </table>
  </div>`;
}

function figure({ name, title, caption, drawing, wide, narrow }: Figure): Markup {
  return html`<figure id="${name}" class="${wide ? 'wide' : narrow && 'narrow'}">
    <h3>${title}</h3>
    ${drawing}
    <figcaption>${caption}</figcaption>
  </figure>`;
}

/** One self-contained HTML document. */
export function renderPage({ title, subtitle, sections, style = '', script = '' }: Page): string {
  const anchorOf = (index: number) => sections[index].anchor ?? `section-${index + 1}`;
  const links = sections.flatMap(({ title, shortTitle, unlisted }, index) =>
    unlisted ? [] : html`<a href="#${anchorOf(index)}">${shortTitle ?? title}</a>`,
  );
  const body = sections.map(
    ({ title, intro, figures = [], outro }, index) =>
      html`<section id="${anchorOf(index)}">
        <h2>${title}</h2>
        ${intro}
        <div class="figures">${figures.map(figure)}</div>
        ${outro}
      </section>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <title>${title}</title>
        ${new Markup(`<style>${STYLE}${style}</style>`)}
      </head>
      <body>
        <header>
          <div>
            <h1>${title}</h1>
            <p>${subtitle}</p>
            ${links.length > 2 && html`<nav>${links}</nav>`}
          </div>
        </header>
        <main>${body}</main>
        ${new Markup(`<script>${script}</script>`)}
      </body>
    </html>`.source;
}
