/** Each command, and where `sense_body` counts it. */
const COUNTERS: ReadonlyMap<string, RegExp> = new Map([
  ...['kick', 'dash', 'turn', 'say', 'turn_neck', 'catch', 'move', 'change_view', 'change_focus'].map(
    (command) => [command, new RegExp(`(?<=\\(${command} )\\d+`)] as const,
  ),
  ['pointto', /(?<=\(arm .*?\(count )\d+/],
  ['attentionto', /(?<=\(focus .*?\(count )\d+/],
  ['tackle', /(?<=\(tackle .*?\(count )\d+/],
]);

const VIEW = /(?<=\(view_mode \w+ )\w+/;

/**
 * A team's program checks `sense_body` against the commands that it has sent, and complains of each that is not
 * counted. So while its commands are held back, it is shown the counts and the view that they would have given,
 * and afterwards the counts go on from there.
 */
export class ExpectedBody {
  /** The width of view that the program believes it has. */
  view = 'normal';
  /** What the program should find in the next `sense_body`, if that does not follow from the real one. */
  private expected: Map<string, number> | undefined;
  private readonly offsets = new Map<string, number>();

  /** Takes a datagram of the program's. */
  sent(commands: string): void {
    const { expected } = this;
    if (!expected) return;
    for (const [, name, first] of commands.replace(/"[^"]*"/g, '').matchAll(/\((\w+) *(\w*)/g)) {
      const count = expected.get(name);
      if (count !== undefined) expected.set(name, count + 1);
      if (name === 'change_view') this.view = first;
    }
  }

  /** The `sense_body` to show the program. `meddling` says that the cycle now beginning is not wholly its own. */
  shown(body: string, meddling: boolean): string {
    const { expected, offsets } = this;
    const counts = new Map<string, number>();
    let text = body.replace(VIEW, (real) => (expected ? this.view : (this.view = real)));
    for (const [name, counter] of COUNTERS) {
      text = text.replace(counter, (digits) => {
        const real = Number(digits);
        const count = expected?.get(name) ?? real + (offsets.get(name) ?? 0);
        offsets.set(name, count - real);
        counts.set(name, count);
        return String(count);
      });
    }
    this.expected = meddling ? counts : undefined;
    return text;
  }
}
