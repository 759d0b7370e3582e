import { gap, type Sites } from './sites.ts';

/** An amount sent from a supplier to a consumer, or to the dump, whose index is one past the last consumer's. */
export interface Shipment {
  from: number;
  to: number;
  amount: number;
}

/**
 * The spanning tree of the network simplex method. Its nodes are the suppliers, then the consumers, then
 * as the root a dump that takes the surplus for free. Each node holds the arc to its parent. An arc with
 * no flow always points to the root, which keeps degenerate pivots from cycling.
 */
export class Basis {
  /** An arc's reduced cost is its cost, less its supplier's potential, plus its consumer's. */
  readonly potential: Float64Array;
  readonly root: number;
  private readonly firstConsumer: number;
  private readonly parent: Int32Array;
  private readonly flow: Float64Array;
  /** The nodes form a ring in preorder, in which a subtree is the `size` nodes from its top to its `last`. */
  private readonly next: Int32Array;
  private readonly previous: Int32Array;
  private readonly last: Int32Array;
  private readonly size: Int32Array;

  /** `plan` must meet every supply and demand, and have no cycle. */
  constructor(
    readonly suppliers: Sites,
    readonly consumers: Sites,
    plan: readonly Shipment[],
  ) {
    this.firstConsumer = suppliers.count;
    this.root = suppliers.count + consumers.count;
    const nodes = this.root + 1;
    this.potential = new Float64Array(nodes);
    this.flow = new Float64Array(nodes);
    this.parent = new Int32Array(nodes).fill(-1);
    this.next = new Int32Array(nodes);
    this.previous = new Int32Array(nodes);
    this.last = new Int32Array(nodes);
    this.size = new Int32Array(nodes).fill(1);
    const order = this.hang(plan);
    for (let at = nodes - 1; at >= 0; at--) {
      const node = order[at];
      this.link(node, order[(at + 1) % nodes]);
      this.last[node] = order[at + this.size[node] - 1];
      if (at > 0) this.size[this.parent[node]] += this.size[node];
    }
    this.refreshPotentials();
  }

  /** Sets parents and flows, and returns the preorder. A part of the plan with no surplus hangs by an empty arc. */
  private hang(plan: readonly Shipment[]): number[] {
    const { parent, flow, root, firstConsumer } = this;
    // The ends of shipment k are numbered 2k and 2k + 1, and chained by node.
    const firstEnd = new Int32Array(root + 1).fill(-1);
    const nextEnd = new Int32Array(2 * plan.length);
    const nodeAt = (end: number) => (end & 1 ? firstConsumer + plan[end >> 1].to : plan[end >> 1].from);
    for (let end = 0; end < nextEnd.length; end++) {
      nextEnd[end] = firstEnd[nodeAt(end)];
      firstEnd[nodeAt(end)] = end;
    }
    const order: number[] = [];
    const visit = (top: number) => {
      const stack = [top];
      for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
        order.push(node);
        for (let end = firstEnd[node]; end >= 0; end = nextEnd[end]) {
          const child = nodeAt(end ^ 1);
          if (child === parent[node]) continue;
          parent[child] = node;
          flow[child] = plan[end >> 1].amount;
          stack.push(child);
        }
      }
    };
    visit(root);
    for (let supplier = 0; supplier < firstConsumer; supplier++) {
      if (parent[supplier] >= 0) continue;
      parent[supplier] = root;
      visit(supplier);
    }
    return order;
  }

  private link(before: number, after: number): void {
    this.next[before] = after;
    this.previous[after] = before;
  }

  cost(supplier: number, node: number): number {
    return node === this.root ? 0 : gap(this.suppliers, supplier, this.consumers, node - this.firstConsumer);
  }

  /** Recomputes what pivots have only shifted, so that rounding does not build up. */
  refreshPotentials(): void {
    const { potential, parent, next, root } = this;
    potential[root] = 0;
    for (let node = next[root]; node !== root; node = next[node]) {
      const above = parent[node];
      potential[node] =
        potential[above] + (node < this.firstConsumer ? this.cost(node, above) : -this.cost(above, node));
    }
  }

  plan(): Shipment[] {
    const plan: Shipment[] = [];
    for (let node = 0; node < this.root; node++) {
      const from = Math.min(node, this.parent[node]);
      const to = Math.max(node, this.parent[node]) - this.firstConsumer;
      if (this.flow[node] > 0) plan.push({ from, to, amount: this.flow[node] });
    }
    return plan;
  }

  /** Sends all it can round the cycle that an arc of negative reduced cost closes, and drops an emptied arc. */
  pivot(supplier: number, consumer: number, reducedCost: number): void {
    const { parent, size, flow, firstConsumer } = this;
    // Flow falls on suppliers' arcs above the supplier, and on consumers' arcs above the consumer.
    // Of equal arcs, the last on the way round from the apex must leave.
    let [left, right] = [supplier, consumer];
    let [leftLeast, rightLeast] = [Infinity, Infinity];
    let [leftOut, rightOut] = [-1, -1];
    while (left !== right) {
      if (size[left] < size[right]) {
        if (left < firstConsumer && flow[left] < leftLeast) leftLeast = flow[(leftOut = left)];
        left = parent[left];
      } else {
        if (right >= firstConsumer && flow[right] <= rightLeast) rightLeast = flow[(rightOut = right)];
        right = parent[right];
      }
    }
    const apex = left;
    const amount = Math.min(leftLeast, rightLeast);
    for (let node = supplier; node !== apex; node = parent[node]) {
      flow[node] += node < firstConsumer ? -amount : amount;
    }
    for (let node = consumer; node !== apex; node = parent[node]) {
      flow[node] += node < firstConsumer ? amount : -amount;
    }
    if (leftLeast < rightLeast) {
      this.regraft(leftOut, supplier, consumer, apex, amount);
      this.shiftPotentials(supplier, reducedCost);
    } else {
      this.regraft(rightOut, consumer, supplier, apex, amount);
      this.shiftPotentials(consumer, -reducedCost);
    }
  }

  /** Cuts off the subtree under `top`, turns it so that `inner` is its top, and hangs that from `outer`. */
  private regraft(top: number, inner: number, outer: number, apex: number, amount: number): void {
    const { parent, size, flow, next, previous, last } = this;
    const moved = size[top];
    const before = previous[top];
    const oldLast = last[top];
    for (let node = parent[top]; node !== apex; node = parent[node]) size[node] -= moved;
    for (let node = parent[top]; node >= 0 && last[node] === oldLast; node = parent[node])
      last[node] = before;
    let following = next[last[inner]];
    const afterAll = next[oldLast];

    // Up the stem, each node follows its former child, with what stood before and after that child's subtree.
    let end = last[inner];
    let preceding = previous[inner];
    for (let child = inner; child !== top; child = parent[child]) {
      const node = parent[child];
      const nodePreceding = previous[node];
      this.link(end, node);
      end = preceding;
      if (last[node] !== last[child]) {
        this.link(end, following);
        end = last[node];
        following = next[end];
      }
      preceding = nodePreceding;
    }
    this.link(before, afterAll);
    this.link(end, next[outer]);
    this.link(outer, inner);

    let above = outer;
    let carried = amount;
    let formerSize = 0;
    for (let node = inner; above !== top;) {
      const formerParent = parent[node];
      const formerFlow = flow[node];
      const sizeBefore = size[node];
      parent[node] = above;
      flow[node] = carried;
      size[node] = moved - formerSize;
      last[node] = end;
      above = node;
      carried = formerFlow;
      formerSize = sizeBefore;
      node = formerParent;
    }
    for (let node = outer; node !== apex; node = parent[node]) size[node] += moved;
    for (let node = outer; node >= 0 && last[node] === outer; node = parent[node]) last[node] = end;
  }

  /** Only differences count, so the smaller of the subtree and the rest is shifted, from both ends at once. */
  private shiftPotentials(top: number, change: number): void {
    const { potential, next, previous } = this;
    const inside = 2 * this.size[top] <= this.root;
    let count = inside ? this.size[top] : this.root + 1 - this.size[top];
    let head = inside ? top : next[this.last[top]];
    let tail = inside ? this.last[top] : previous[top];
    const shift = inside ? change : -change;
    for (; count > 1; count -= 2, head = next[head], tail = previous[tail]) {
      potential[head] += shift;
      potential[tail] += shift;
    }
    if (count > 0) potential[head] += shift;
  }
}
