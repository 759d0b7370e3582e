export { TouchlineError, type ErrorKind } from './support/errors.ts';
