import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

// Most commands load these, and shaking them into the bundle saves tens of milliseconds a start.
const bundled = ['commander', 'd3-array', 'picocolors', 'zod'];

const workers = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.worker.ts'))
  .map((file) => ({ in: join('src', file), out: basename(file, '.ts') }));

for (const file of existsSync('dist') ? readdirSync('dist') : []) {
  if (file !== 'types') rmSync(join('dist', file), { recursive: true });
}

// Cached fits are keyed by the code that made them.
const fittingCode = createHash('sha1');
for (const file of readdirSync('src', { recursive: true, encoding: 'utf8' }).sort()) {
  if (/^(scouting|similarity|support).*\.(ts|json)$/.test(file))
    fittingCode.update(readFileSync(join('src', file)));
}

const common: BuildOptions = {
  define: { FITTING_CODE: JSON.stringify(fittingCode.digest('hex')) },
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Bundled CommonJS packages call require() for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
};

const main = await build({
  ...common,
  metafile: true,
  entryPoints: [
    { in: 'src/cli/main.ts', out: 'touchline' },
    { in: 'src/index.ts', out: 'index' },
    ...workers,
  ],
  outdir: 'dist',
  splitting: true,
  external: Object.keys(manifest.dependencies).filter((name) => !bundled.includes(name)),
});

// Each page holds its script and style sheet whole, so that it stays one file.
const pages = await build({
  entryPoints: readdirSync('src/browser')
    .filter((file) => /\.page\.(ts|css)$/.test(file))
    .map((file) => join('src/browser', file)),
  outdir: 'dist/pages',
  bundle: true,
  minify: true,
  metafile: true,
  charset: 'utf8',
  target: ['chrome111', 'firefox121', 'safari16.4'],
});

/** One command with its libraries, for a team folder on a machine that has only Node. */
const singleFile = (name: string, commands: string[]) =>
  build({
    ...common,
    metafile: true,
    entryPoints: [`src/cli/${name}-main.ts`],
    outfile: `dist/touchline-${name}.mjs`,
    plugins: [
      {
        name: 'leave out the other commands',
        setup: (bundle) =>
          bundle.onResolve({ filter: /^\.\// }, ({ path, kind, importer }) => {
            const listsCommands =
              kind === 'dynamic-import' && /(command-list|commands\/pk)\.ts$/.test(importer);
            return listsCommands && !commands.includes(basename(path, '.ts'))
              ? { external: true }
              : undefined;
          }),
      },
    ],
  });

const singleFiles = await Promise.all([singleFile('coach', ['coach']), singleFile('relay', ['pk', 'relay'])]);

// Bundled packages keep their licences.
const inputs = [main, pages, ...singleFiles].flatMap(({ metafile }) => Object.keys(metafile.inputs));
const packages = new Set(
  inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
);
const notices = [...packages].map((folder) => {
  const licences = readdirSync(folder).filter((file) => /^licen[sc]e/i.test(file));
  return [`# ${basename(folder)}`, ...licences.map((file) => readFileSync(join(folder, file), 'utf8'))].join(
    '\n\n',
  );
});
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join('\n'));
