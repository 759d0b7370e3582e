import { QUOTABLE } from './clang-grammar.ts';

/** librcsc stops reading at the first group it does not know, so the commonest come first. */
const TOPICS = ['types', 'opponent', 'custom', 'tactic', 'description'] as const;
type Topic = (typeof TOPICS)[number];

/** These ride along in every message that has room, for a player who missed the last one. */
const STANDING: Topic[] = ['types', 'opponent', 'tactic'];

const MAX_WORD = 40;
const NOT_IN_A_WORD = new RegExp(`[^${QUOTABLE}]|[() ]`, 'gu');

/** Any text as one word that freeform allows. */
export function freeformWord(text: string): string {
  return text.replace(NOT_IN_A_WORD, '_').slice(0, MAX_WORD);
}

interface Item {
  text: string;
  /** The players are owed this item until they have been told this edition of it. */
  edition: string;
}

export interface Draft {
  text: string;
  /** Call once the server has taken the message. */
  delivered(): void;
}

/** The newest that there is to tell the players by freeform, and what they have been told. */
export class Briefing {
  private readonly items = new Map<Topic, Item>();
  private readonly told = new Map<Topic, string>();
  private readonly sent = new Set<Topic>();
  owed: Topic[] = [];

  set(topic: Topic, text: string | undefined, edition = text ?? ''): void {
    if (text) this.items.set(topic, { text, edition });
    else this.items.delete(topic);
    this.review();
  }

  current(topic: Topic): string | undefined {
    return this.items.get(topic)?.text;
  }

  /** Whether the players may have heard anything on this topic. */
  hasSent(topic: Topic): boolean {
    return this.sent.has(topic);
  }

  lastTold(topic: Topic): string | undefined {
    return this.told.get(topic);
  }

  /** As much as fits in `size` characters. What is owed and can never fit is given up, through `tooLong`. */
  draft(size: number, tooLong: (text: string) => void): Draft | undefined {
    const chosen = new Map<Topic, Item>();
    let room = size;
    for (const topic of new Set([...this.owed, ...STANDING])) {
      const item = this.items.get(topic);
      if (item && item.text.length > size) {
        tooLong(item.text);
        this.set(topic, undefined);
      } else if (item && item.text.length <= room) {
        chosen.set(topic, item);
        room -= item.text.length;
      }
    }
    if (this.owed.length === 0) return undefined;
    for (const topic of chosen.keys()) this.sent.add(topic);
    return {
      text: TOPICS.map((topic) => chosen.get(topic)?.text ?? '').join(''),
      delivered: () => {
        for (const [topic, { edition }] of chosen) this.told.set(topic, edition);
        this.review();
      },
    };
  }

  private review(): void {
    this.owed = TOPICS.filter((topic) => {
      const item = this.items.get(topic);
      return item && item.edition !== this.told.get(topic);
    });
  }
}
