/** Letters that fit in one column of a stacked row. */
const SHORT_CELL = 12;

/** What is tried, in turn, on a table that is too wide: headings set upright, then each row as a block. */
const LAYOUTS = ['upright', 'stacked'];

function labelCells(card: Element): void {
  const labels = [...card.querySelectorAll('th')].map(({ textContent }) => textContent);
  for (const cell of card.querySelectorAll('td')) {
    cell.dataset.label = labels[cell.cellIndex];
    cell.classList.toggle('long', Math.max(cell.textContent.length, cell.dataset.label.length) > SHORT_CELL);
  }
}

/** All cards go through each step together, so that the page is laid out once a step. */
function fit(cards: Element[]): void {
  for (const card of cards) card.classList.remove(...LAYOUTS);
  for (const layout of LAYOUTS) {
    cards = cards.filter((card) => card.scrollWidth > card.clientWidth);
    for (const card of cards) {
      card.classList.remove(...LAYOUTS);
      card.classList.add(layout);
    }
  }
  cards.forEach(labelCells);
}

/** Keeps every column of every table in sight, however narrow the screen. */
export function fitTables(): void {
  const widths = new WeakMap<Element, number>();
  const observer = new ResizeObserver((entries) => {
    // A new layout changes a card's height, which is no reason to look again.
    const resized = entries.filter(({ target, contentRect }) => widths.get(target) !== contentRect.width);
    for (const { target, contentRect } of resized) widths.set(target, contentRect.width);
    requestAnimationFrame(() => fit(resized.map(({ target }) => target)));
  });
  for (const card of document.querySelectorAll('.card.table')) observer.observe(card);
}
