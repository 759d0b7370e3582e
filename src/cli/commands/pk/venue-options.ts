export { parsePort } from './server-options.ts';
