/**
 * Solves A X = B for a symmetric positive definite A, in place: A (size x size, by rows) becomes its Cholesky factor, and
 * B (size x columns, by rows) becomes X. Only A's lower triangle is read.
 */
export function solveInPlace(a: Float64Array, b: Float64Array, size: number): Float64Array {
  const columns = b.length / size;
  const subtractRow = (row: number, other: number, factor: number) => {
    if (factor === 0) return;
    for (let column = 0; column < columns; column++)
      b[row * columns + column] -= factor * b[other * columns + column];
  };
  const divideRow = (row: number) => {
    for (let column = 0; column < columns; column++) b[row * columns + column] /= a[row * size + row];
  };
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      let sum = a[i * size + j];
      for (let k = 0; k < j; k++) sum -= a[i * size + k] * a[j * size + k];
      a[i * size + j] = i === j ? Math.sqrt(Math.max(sum, 1e-12)) : sum / a[j * size + j];
      if (j < i) subtractRow(i, j, a[i * size + j]);
    }
    divideRow(i);
  }
  for (let i = size - 1; i >= 0; i--) {
    for (let j = i + 1; j < size; j++) subtractRow(i, j, a[j * size + i]);
    divideRow(i);
  }
  return b;
}
