import { readdirSync, rmSync, existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

// Every command loads these two, and shaking them into the bundle saves tens of milliseconds a start.
const bundled = ['commander', 'zod'];

const workers = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.worker.ts'))
  .map((file) => ({ in: join('src', file), out: basename(file, '.ts') }));

for (const file of existsSync('dist') ? readdirSync('dist') : []) {
  if (file !== 'types') rmSync(join('dist', file), { recursive: true });
}

await build({
  entryPoints: [
    { in: 'src/cli/main.ts', out: 'touchline' },
    { in: 'src/index.ts', out: 'index' },
    ...workers,
  ],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(manifest.dependencies).filter((name) => !bundled.includes(name)),
  // Bundled CommonJS packages call require() for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
});
