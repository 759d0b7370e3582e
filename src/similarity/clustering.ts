export const LINKAGES = ['average', 'complete', 'single'] as const;

export type Linkage = (typeof LINKAGES)[number];

/** A subtree of a dendrogram. `members` are rows of the distance matrix, in the order of the leaves. */
export interface Cluster {
  members: number[];
  /** The distance at which the parts join; 0 for a leaf. */
  height: number;
  parts?: [Cluster, Cluster];
}

/** Agglomerative clustering by chains of nearest neighbours, in time proportional to the matrix. */
export function clusterTree(matrix: readonly (readonly number[])[], linkage: Linkage = 'average'): Cluster {
  const between = matrix.map((row) => [...row]);
  const open = new Map<number, Cluster>(matrix.map((_, index) => [index, { members: [index], height: 0 }]));
  const chain: number[] = [];
  while (open.size > 1) {
    if (chain.length === 0) chain.push(0);
    const tip = chain[chain.length - 1];
    // On a tie the chain turns back, so that it ends.
    let nearest = chain.at(-2) ?? -1;
    for (const other of open.keys()) {
      if (other !== tip && (nearest < 0 || between[tip][other] < between[tip][nearest])) nearest = other;
    }
    if (nearest !== chain.at(-2)) {
      chain.push(nearest);
      continue;
    }
    chain.length -= 2;
    const [kept, gone] = [Math.min(tip, nearest), Math.max(tip, nearest)];
    const [a, b] = [open.get(kept)!, open.get(gone)!];
    const share = a.members.length / (a.members.length + b.members.length);
    open.delete(gone);
    open.set(kept, { members: [...a.members, ...b.members], height: between[kept][gone], parts: [a, b] });
    for (const other of open.keys()) {
      between[kept][other] = between[other][kept] = joined(
        linkage,
        between[kept][other],
        between[gone][other],
        share,
      );
    }
  }
  return open.get(0) ?? { members: [], height: 0 };
}

function joined(linkage: Linkage, first: number, second: number, shareOfFirst: number): number {
  if (linkage === 'average') return second + shareOfFirst * (first - second);
  return linkage === 'single' ? Math.min(first, second) : Math.max(first, second);
}

/** Every join, lowest first; of equal ones, a part comes before its whole. */
export function joinsOf(tree: Cluster): Required<Cluster>[] {
  const all = [tree];
  for (const { parts = [] } of all) all.push(...parts);
  return all
    .filter((cluster): cluster is Required<Cluster> => cluster.parts !== undefined)
    .reverse()
    .sort((a, b) => a.height - b.height);
}

/** The `count` clusters left when the highest joins are undone, in the order of the leaves. */
export function cutTree(tree: Cluster, count: number): Cluster[] {
  const clusters = [tree];
  while (clusters.length < count) {
    const joins = clusters.filter(({ parts }) => parts);
    if (joins.length === 0) break;
    const highest = joins.reduce((a, b) => (b.height > a.height ? b : a));
    clusters.splice(clusters.indexOf(highest), 1, ...highest.parts!);
  }
  return clusters;
}
