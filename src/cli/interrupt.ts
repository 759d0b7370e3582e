import { TouchlineError } from '../support/errors.ts';

/** Aborts on Ctrl-C, SIGTERM or a closed terminal, so that a command can tidy up. A second Ctrl-C ends it at once. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  const abort = (name: string): void => controller.abort(new TouchlineError('server', `stopped by ${name}`));
  process.once('SIGINT', abort).on('SIGTERM', abort).on('SIGHUP', abort);
  return controller.signal;
}
