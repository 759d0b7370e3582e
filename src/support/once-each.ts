/** A flood of different troubles must not fill memory or the log. */
const MAX_KEYS = 200;

/** Passes on the first message of each key, and drops its repeats. */
export function onceEach(report?: (message: string) => void): (key: string, message: string) => void {
  const seen = new Set<string>();
  return (key, message) => {
    if (seen.has(key) || seen.size >= MAX_KEYS) return;
    seen.add(key);
    report?.(message);
  };
}
