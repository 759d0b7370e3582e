import { TouchlineError } from '../support/errors.ts';

/** A parent such as npm passes on a Ctrl-C that the terminal has already sent to both. */
const ECHO_MS = 1000;

/** Aborts on any of `signals`, so that a command can tidy up. A later Ctrl-C ends the process at once. */
export function interruptSignal(signals: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP']): AbortSignal {
  const controller = new AbortController();
  let firstAt = Infinity;
  for (const name of signals) {
    process.on(name, () => {
      if (name === 'SIGINT' && performance.now() - firstAt > ECHO_MS) process.exit(1);
      firstAt = Math.min(firstAt, performance.now());
      controller.abort(new TouchlineError('server', `stopped by ${name}`));
    });
  }
  return controller.signal;
}
