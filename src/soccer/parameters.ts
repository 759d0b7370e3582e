/** A `server_param`, `player_param` or `player_type` record under the server's own names. Booleans are 0 and 1. */
export type Parameters = Readonly<Record<string, number | string>>;

/** A numeric parameter, or `fallback` where the server or log did not give it. */
export function numberIn(values: Parameters, name: string, fallback: number): number {
  const value = values[name];
  return typeof value === 'number' && Number.isFinite(value) ? value : fallback;
}
