import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A file that ships with Touchline, wherever the package is installed. */
export function packageFile(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('touchline/package.json')), path);
}

/** The built form of the source file `NAME.worker.ts`. */
export function workerFile(name: string): string {
  return packageFile(`dist/${name}.worker.js`);
}
