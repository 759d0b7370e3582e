/** A 3 by 3 matrix, row by row. */
export type Matrix3 = readonly number[];

const AXES = [0, 1, 2];

export function matrixOf(entry: (row: number, column: number) => number): number[] {
  const matrix = [];
  for (const row of AXES) for (const column of AXES) matrix.push(entry(row, column));
  return matrix;
}

export function transpose(a: Matrix3): Matrix3 {
  return matrixOf((row, column) => a[3 * column + row]);
}

export function multiply(a: Matrix3, b: Matrix3): Matrix3 {
  return matrixOf((i, j) => a[3 * i] * b[j] + a[3 * i + 1] * b[3 + j] + a[3 * i + 2] * b[6 + j]);
}

export function apply(a: Matrix3, [x, y, z]: readonly number[]): number[] {
  return AXES.map((row) => a[3 * row] * x + a[3 * row + 1] * y + a[3 * row + 2] * z);
}

/** A symmetric matrix's eigenvalues, and its eigenvectors as rows, by Jacobi's rotations. */
export function eigen(symmetric: Matrix3): { values: number[]; vectors: Matrix3 } {
  const a = [...symmetric];
  const vectors = matrixOf((row, column) => Number(row === column));
  for (let turn = 0; turn < 24; turn++) {
    const p = turn % 3;
    const q = (turn + 1) % 3;
    if (a[3 * p + q] === 0) continue;
    // The smaller of the two angles that clear this entry keeps each vector near its own axis.
    const angle = Math.atan((2 * a[3 * p + q]) / (a[4 * p] - a[4 * q])) / 2;
    const rotate = (m: number[], first: number, second: number) => {
      const held = m[first];
      m[first] = Math.cos(angle) * held + Math.sin(angle) * m[second];
      m[second] = Math.cos(angle) * m[second] - Math.sin(angle) * held;
    };
    for (const k of AXES) rotate(a, 3 * p + k, 3 * q + k);
    for (const k of AXES) rotate(a, 3 * k + p, 3 * k + q);
    for (const k of AXES) rotate(vectors, 3 * p + k, 3 * q + k);
  }
  return { values: [a[0], a[4], a[8]], vectors };
}
