/** Four sums run side by side, so that no addition waits for the one before. */
function dotOfRows(a: Float64Array, first: number, second: number, length: number): number {
  let p = 0,
    q = 0,
    r = 0,
    s = 0,
    k = 0;
  for (; k + 3 < length; k += 4) {
    p += a[first + k] * a[second + k];
    q += a[first + k + 1] * a[second + k + 1];
    r += a[first + k + 2] * a[second + k + 2];
    s += a[first + k + 3] * a[second + k + 3];
  }
  for (; k < length; k++) p += a[first + k] * a[second + k];
  return p + q + r + s;
}

function factorise(a: Float64Array, size: number): void {
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      const rest = a[i * size + j] - dotOfRows(a, i * size, j * size, j);
      a[i * size + j] = i === j ? Math.sqrt(Math.max(rest, 1e-12)) : rest / a[j * size + j];
    }
  }
}

/**
 * Solves A X = B for a symmetric positive definite A, in place: A (size x size, by rows) becomes its Cholesky factor, and
 * B (size x columns, by rows) becomes X. Only A's lower triangle is read.
 */
export function solveInPlace(a: Float64Array, b: Float64Array, size: number): Float64Array {
  const columns = b.length / size;
  /** Takes the solved rows `from` to `to` out of a row, four at a time. Row j's factor is `a[start + j * step]`. */
  const solveRow = (row: number, from: number, to: number, start: number, step: number) => {
    const out = row * columns;
    let j = from;
    for (; j + 3 < to; j += 4) {
      const p = a[start + j * step];
      const q = a[start + (j + 1) * step];
      const r = a[start + (j + 2) * step];
      const s = a[start + (j + 3) * step];
      for (let column = 0, at = j * columns; column < columns; column++, at++)
        b[out + column] -=
          p * b[at] + q * b[at + columns] + r * b[at + 2 * columns] + s * b[at + 3 * columns];
    }
    for (; j < to; j++)
      for (let column = 0; column < columns; column++)
        b[out + column] -= a[start + j * step] * b[j * columns + column];
    for (let column = 0; column < columns; column++) b[out + column] /= a[row * size + row];
  };
  factorise(a, size);
  for (let i = 0; i < size; i++) solveRow(i, 0, i, i * size, 1);
  for (let i = size - 1; i >= 0; i--) solveRow(i, i + 1, size, i, size);
  return b;
}
