/** What a file that Touchline writes is, so that it only ever takes the place of one like it. */
export interface FileKind {
  /** For messages: "a report page". */
  what: string;
  /** Found in the opening of every file of the kind, also of one that was cut short. */
  mark: RegExp;
}

/** Any HTML page but a questionnaire, which is known by the element that holds its three pictures. */
export const PAGE: FileKind = {
  what: 'a report page',
  mark: /^\s*<(!doctype html|html)\b(?!.*<div id="trio">)/is,
};

export const QUESTIONNAIRE: FileKind = {
  what: 'a questionnaire',
  mark: /^<!doctype html>.*<div id="trio">/s,
};

export const DRAWING: FileKind = { what: 'an SVG drawing', mark: /^\s*(<[?!][^>]*>\s*)*<svg\b/ };

/** A stored file may be one line of JSON too, but opens with its format. */
export const JSON_LINES: FileKind = { what: 'a JSON Lines file', mark: /^\{(?!"format":).*\}\r?(\n|$)/ };

/** A stored JSON file, known by its `format` field. */
export function storedKind(format: string, what: string): FileKind {
  return { what, mark: new RegExp(`"format"\\s*:\\s*"${format}"`) };
}
