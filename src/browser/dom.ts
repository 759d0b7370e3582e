/** The element that the page is known to have. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/** What `jsonScript` put into the page. */
export function dataIn<Data>(script: Element): Data {
  return JSON.parse(script.textContent) as Data;
}

/** Follows a mouse, pen or finger from press to release, in the drawing's units. CSS must set `touch-action`. */
export function onDrag(drawing: SVGSVGElement, follow: (point: DOMPoint) => void): void {
  const report = ({ clientX, clientY }: PointerEvent) =>
    follow(new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM()?.inverse()));
  drawing.addEventListener('pointerdown', (event) => {
    drawing.setPointerCapture(event.pointerId);
    report(event);
  });
  drawing.addEventListener('pointermove', (event) => {
    if (drawing.hasPointerCapture(event.pointerId)) report(event);
  });
}
