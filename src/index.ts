export { TouchlineError, type ErrorKind } from './support/errors.ts';
export { Density, jensenShannon, l2Distance, quickJensenShannon } from './similarity/density.ts';
export type { KickPoint } from './similarity/kernels.ts';
export { earthMoversDistance } from './similarity/emd.ts';
