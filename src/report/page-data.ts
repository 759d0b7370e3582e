// What a page's figures hand to its script. Both Node and the browser compile this file.

/** `own` is the team that a figure is about, and in a penalty the kicker's. */
export type PieceKind = 'own' | 'other' | 'ball';

/** A player or the ball. */
interface Piece {
  part: PieceKind;
  unum?: number;
  goalie?: boolean;
}

/** In metres, as the pitch is drawn. */
export interface PlacedPiece extends Piece {
  x: number;
  y: number;
}

export interface Track extends Piece {
  /** Triples of a cycle, counted from the clip's first, and x and y in decimetres. Between them it goes straight. */
  keys: number[];
}

/** A stretch of play that can be watched. */
export interface Clip {
  title: string;
  teams: Partial<Record<PieceKind, string>>;
  /** The match's cycle at its start, and its length. */
  from: number;
  cycles: number;
  tracks: Track[];
  /** What happens, each from its cycle of the clip on. */
  calls: [cycle: number, text: string][];
  /** Set if only the places of the touches are known. */
  sketched?: boolean;
}

/** A verdict as the ranking's table shows it. */
export interface RankingView {
  cycle: number;
  claim: string;
  rows: { label: string; probability: number; js: number | null; colour: string }[];
}

export interface NewsItem {
  cycle: number;
  text: string;
}

export interface TimelineData {
  rankings: RankingView[];
  news: NewsItem[];
  /** The cycle at which each kick was known, and the start of a path at its place. */
  kicks: [cycle: number, place: string][];
}

export interface LengthData {
  start: { x: number; y: number };
  /** Metres between the places that can be picked. */
  step: number;
  places: { x: number; y: number }[];
  /** By team, place and length. */
  curves: number[][][];
  /** The pitch's centre in its drawing, and its units per metre. */
  centre: [number, number];
  scale: number;
  /** The chart's x of each length, its y of 0, and its units per percent. */
  across: number[];
  zero: number;
  up: number;
}

export interface SurveyData {
  /** Goes into the saved answers as it is. */
  header: { survey: string };
  labels: string[];
  questions: [left: number, right: number][];
}

/** The pitch at one moment. */
export interface PitchMoment {
  pieces: PlacedPiece[];
  /** The ball's latest path. */
  trail: { x: number; y: number }[];
  /** The way that it is to go. */
  route?: { x: number; y: number }[];
  /** The part of the pitch to show, if that changes. */
  view?: { left: number; right: number; top: number; bottom: number };
}

/** What has changed since a live page last heard. */
export interface LiveUpdate {
  scene: PitchMoment;
  /** The HTML of elements, by their CSS selectors. */
  parts: Record<string, string>;
  /** Set when the command has ended. */
  over?: boolean;
}
