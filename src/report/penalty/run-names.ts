import { historyOf, type SpotRun } from '../../penalty/spot/runs/spot-run.ts';

/** A name for each group of runs. Groups with one label are told apart by their length, or else by a number. */
export function groupNames(groups: readonly SpotRun[][]): string[] {
  const isShared = (name: string, names: string[]) => names.indexOf(name) !== names.lastIndexOf(name);
  const labels = groups.map(([{ label, server }]) => (server === 'real' ? `${label}, real server` : label));
  const withLengths = labels.map((label, at) =>
    isShared(label, labels)
      ? `${label}, ${historyOf(groups[at][0]).length.toLocaleString('en')} kicks`
      : label,
  );
  return withLengths.map((name, at) => {
    const number = withLengths.slice(0, at + 1).filter((each) => each === name).length;
    return isShared(name, withLengths) ? `${name}, settings ${number}` : name;
  });
}
