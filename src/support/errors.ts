/** `usage`: a wrong option or argument. `input`: a bad file or message. `server`: rcssserver or a team failed. */
export type ErrorKind = 'usage' | 'input' | 'server';

/** An expected failure, whose message is one line that names the place and the cause. */
export class TouchlineError extends Error {
  override readonly name = 'TouchlineError';

  constructor(
    readonly kind: ErrorKind,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system's name for a failure, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A failure's message, without the code, call and path that Node puts around a system error's cause. */
export function causeOf(error: unknown): string {
  return messageOf(error).replace(/^E[A-Z]+: ([^,]+),.*$/s, '$1');
}

export function fileError(path: string, error: unknown): TouchlineError {
  return new TouchlineError('input', `${path}: ${causeOf(error)}`, { cause: error });
}
