import type { Network } from './network.ts';

const MOMENTUM = 0.9;
const SCALE_MEMORY = 0.999;

/** Fits a network to target chances by Adam on the cross-entropy. */
export class Optimiser {
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly meanSquare: Float64Array;
  private readonly errors: Float64Array[];
  private steps = 0;

  constructor(private readonly network: Network) {
    this.gradient = new Float64Array(network.weights.length);
    this.mean = this.gradient.slice();
    this.meanSquare = this.gradient.slice();
    this.errors = network.layers.map((units) => new Float64Array(units));
  }

  /** Adds one example to the batch, by back-propagation. At the logit, the loss's slope is value − target. */
  add(features: ArrayLike<number>, target: number): void {
    const { gradient, errors, network } = this;
    const { weights, outputs } = network;
    errors[errors.length - 1][0] = network.value(features) - target;
    let at = weights.length;
    for (let layer = errors.length - 1; layer > 0; layer--) {
      const below = outputs[layer - 1];
      const errorsBelow = errors[layer - 1].fill(0);
      for (let unit = errors[layer].length - 1; unit >= 0; unit--) {
        at -= below.length + 1;
        if (layer < errors.length - 1 && outputs[layer][unit] === 0) continue;
        const error = errors[layer][unit];
        gradient[at] += error;
        for (let input = 0; input < below.length; input++) gradient[at + 1 + input] += error * below[input];
        if (layer === 1) continue;
        for (let input = 0; input < below.length; input++)
          errorsBelow[input] += error * weights[at + 1 + input];
      }
    }
  }

  /** Moves the weights against the batch's gradient, and starts a new batch. */
  step(rate: number): void {
    const { gradient, mean, meanSquare } = this;
    const { weights } = this.network;
    this.steps++;
    const size = (rate * Math.sqrt(1 - SCALE_MEMORY ** this.steps)) / (1 - MOMENTUM ** this.steps);
    for (let at = 0; at < weights.length; at++) {
      mean[at] += (1 - MOMENTUM) * (gradient[at] - mean[at]);
      meanSquare[at] += (1 - SCALE_MEMORY) * (gradient[at] * gradient[at] - meanSquare[at]);
      weights[at] -= (size * mean[at]) / (Math.sqrt(meanSquare[at]) + 1e-6);
    }
    gradient.fill(0);
  }
}
