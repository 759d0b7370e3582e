import type { PolicyTable } from '../../penalty/spot/learning/policy.ts';

/** A Q-value with the trials behind it. It is NaN where there are none. */
export interface Value {
  value: number;
  uses: number;
}

/** A value from fewer trials is marked as thin evidence. */
export const FEWEST_TRIALS = 20;

export function pool(values: readonly Value[]): Value {
  const tried = values.filter(({ uses }) => uses > 0);
  const uses = tried.reduce((sum, each) => sum + each.uses, 0);
  return { value: tried.reduce((sum, each) => sum + each.value * each.uses, 0) / uses, uses };
}

/** The tables of several seeds and kickers as one, each weighted by its trials. */
export function poolTables(tables: readonly PolicyTable[]): Value[][] {
  return tables[0].values.map((row, first) =>
    row.map((_, second) =>
      pool(tables.map(({ values, uses }) => ({ value: values[first][second], uses: uses[first][second] }))),
    ),
  );
}

/** A first choice is worth the second choice most often made after it. The highest value could be one lucky trial. */
export function usualValue(row: readonly Value[]): Value {
  return row.reduce((most, each) => (each.uses > most.uses ? each : most));
}
