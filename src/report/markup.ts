/** HTML or SVG that is already safe. Anything else put into `html` is treated as text. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

const reference = (mark: string) => `&#${mark.charCodeAt(0)};`;

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'number') return String(Math.round(content * 100) / 100);
  if (typeof content === 'string') {
    // XML forbids control characters even as references.
    return content.replace(/[^\P{Cc}\n]|[\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"']/g, reference);
  }
  return content ? content.map(render).join('') : '';
}

/** Builds markup: strings are escaped, numbers rounded to two decimals, lists joined and `false` left out. */
function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(contents[index])).join(''));
}

// Prettier reflows templates tagged `html`, which suits a page but would move the text in a drawing.
export { markup as html, markup as svg };

/** An attribute that holds JSON. Its own quotes are single, so that the many in the JSON need no escape. */
export function jsonAttribute(name: string, value: unknown): Markup {
  const json = JSON.stringify(value).replace(/[&'<]/g, reference);
  return new Markup(`${name}='${json}'`);
}

/** Data for a page's script, which `dataIn` reads. */
export function jsonScript(id: string, value: unknown): Markup {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return markup`<script type="application/json" id="${id}">${new Markup(json)}</script>`;
}
