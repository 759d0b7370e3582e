/** What a file that Touchline writes is, so that it only ever takes the place of one like it. */
export interface FileKind {
  /** For messages: "an HTML page". */
  what: string;
  /** Found in the opening of every file of the kind, also of one that was cut short. */
  mark: RegExp;
}

export const PAGE: FileKind = { what: 'an HTML page', mark: /^\s*<(!doctype html|html)\b/i };

export const DRAWING: FileKind = { what: 'an SVG drawing', mark: /^\s*(<[?!][^>]*>\s*)*<svg\b/ };

/** A stored file may be one line of JSON too, but opens with its format. */
export const JSON_LINES: FileKind = { what: 'a JSON Lines file', mark: /^\{(?!"format":).*\}\r?(\n|$)/ };

/** A stored JSON file, known by its `format` field. */
export function storedKind(format: string, what: string): FileKind {
  return { what, mark: new RegExp(`"format"\\s*:\\s*"${format}"`) };
}
