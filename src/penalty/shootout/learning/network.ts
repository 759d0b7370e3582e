import type { Random } from '../../../support/random.ts';

/** A stored network: `weights` holds each layer in turn, and in it each unit's bias followed by its input weights. */
export interface NetworkData {
  /** Units in each layer, from the inputs to the one output. */
  layers: number[];
  weights: number[];
}

export function weightCount(layers: readonly number[]): number {
  return layers.slice(1).reduce((sum, units, below) => sum + units * (layers[below] + 1), 0);
}

/** The same function of the first inputs, with weights of zero for the added ones. */
export function withInputs({ layers: [inputs, ...later], weights }: NetworkData, count: number): NetworkData {
  const endsFirstUnit = (at: number) => at < later[0] * (inputs + 1) && at % (inputs + 1) === inputs;
  const added = new Array<number>(count - inputs).fill(0);
  return {
    layers: [count, ...later],
    weights: weights.flatMap((weight, at) => (endsFirstUnit(at) ? [weight, ...added] : weight)),
  };
}

/** Four running sums, since a single one would make each addition wait for the last. */
function dot(weights: Float64Array, from: number, inputs: Float64Array): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let at = 0;
  for (; at + 3 < inputs.length; at += 4) {
    a += weights[from + at] * inputs[at];
    b += weights[from + at + 1] * inputs[at + 1];
    c += weights[from + at + 2] * inputs[at + 2];
    d += weights[from + at + 3] * inputs[at + 3];
  }
  for (; at < inputs.length; at++) a += weights[from + at] * inputs[at];
  return a + b + c + d;
}

/** A perceptron with rectified hidden units and a logistic output: the chance that a choice wins the duel. */
export class Network {
  readonly layers: readonly number[];
  readonly weights: Float64Array;
  /** Every layer's outputs in the last call of `value`. */
  readonly outputs: Float64Array[];

  constructor({ layers, weights }: NetworkData) {
    this.layers = layers;
    this.weights = Float64Array.from(weights);
    this.outputs = layers.map((units) => new Float64Array(units));
  }

  /** He's initialisation, with a small last layer so that every first estimate is near a half. */
  static untrained(layers: number[], random: Random): Network {
    const weights = layers.slice(1).flatMap((units, below) => {
      const inputs = layers[below];
      const range = units === 1 ? 0.05 : Math.sqrt(6 / inputs);
      return Array.from({ length: units * (inputs + 1) }, (_, index) =>
        index % (inputs + 1) === 0 ? 0 : random.between(-range, range),
      );
    });
    return new Network({ layers, weights });
  }

  value(features: ArrayLike<number>): number {
    const { weights, outputs } = this;
    const last = outputs.length - 1;
    for (let input = 0; input < features.length; input++) outputs[0][input] = features[input];
    let at = 0;
    for (let layer = 1; layer <= last; layer++) {
      const below = outputs[layer - 1];
      const units = outputs[layer];
      for (let unit = 0; unit < units.length; unit++) {
        const sum = weights[at] + dot(weights, at + 1, below);
        at += below.length + 1;
        units[unit] = layer < last && sum < 0 ? 0 : sum;
      }
    }
    return 1 / (1 + Math.exp(-outputs[last][0]));
  }

  /** Five digits keep the file small, and move no value by more than about 1e-4. */
  toData(): NetworkData {
    return { layers: [...this.layers], weights: Array.from(this.weights, (w) => Number(w.toPrecision(5))) };
  }
}
