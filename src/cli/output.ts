import { messageOf, TouchlineError } from '../support/errors.ts';

/** Names come from logs and files, and must not steer the terminal. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

/** A result. The console ignores a closed pipe, so `| head` is no error. */
export function print(text: string): void {
  console.log('%s', text);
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
