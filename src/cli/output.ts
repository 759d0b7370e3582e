import { fstatSync, writeFileSync } from 'node:fs';
import { codeOf, fileError, messageOf, TouchlineError } from '../support/errors.ts';

/** Names come from logs and files, and must not steer the terminal. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

let lost = false;

/** By default a command still finishes, since it may have files to save; a reader that has left is no error. */
let onLoss = (error: unknown): void => {
  if (codeOf(error) !== 'EPIPE') printError(fileError('standard output', error));
};

function lose(error: unknown): void {
  if (lost) return;
  lost = true;
  onLoss(error);
}

process.stdout.on('error', lose);
// There is nowhere left to report this one.
process.stderr.on('error', () => undefined);

const toFile = fstatSync(1).isFile();

export function write(text: string): void {
  if (lost) return;
  try {
    // Node's stream takes a short write to a file for a whole one.
    if (toFile) writeFileSync(1, text);
    else process.stdout.write(text);
  } catch (error) {
    lose(error);
  }
}

/** For a command that only prints: once nobody reads on, there is nothing left to do. */
export function endWithOutput(): void {
  const report = onLoss;
  onLoss = (error) => {
    report(error);
    process.exit();
  };
}

/** For a command in a live match: output that fails, or that Ctrl-S stops, neither holds it up nor fails it. */
export function outliveOutput(onLost: (error: unknown) => void): void {
  onLoss = onLost;
  for (const stream of [process.stdout, process.stderr]) {
    // Node writes to a terminal synchronously, and has no public way to change that.
    const { _handle } = stream as { _handle?: { setBlocking(blocking: boolean): void } };
    if (stream.isTTY) _handle?.setBlocking(false);
  }
}

/** A result. */
export function print(text: string): void {
  write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** A remark beside the results. */
export function printNote(text: string): void {
  console.error('note: %s', plain(text));
}

/** Reports a failure in one line and sets the exit status; the command may carry on with other inputs. */
export function printError(error: unknown): void {
  console.error('error: %s', plain(messageOf(error)));
  if (process.env.TOUCHLINE_DEBUG) console.error(error);
  process.exitCode = error instanceof TouchlineError && error.kind === 'usage' ? 2 : 1;
}

export function countMatches(count: number): string {
  return `${count} ${count === 1 ? 'match' : 'matches'}`;
}
