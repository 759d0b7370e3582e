/** Does `work` when its result is first asked for, and keeps that. */
export function lazy<T>(work: () => T): () => T {
  let result: T | undefined;
  return () => (result ??= work());
}
