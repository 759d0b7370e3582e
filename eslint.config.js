import { dirname, join, relative } from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// What each folder of src/ may import, besides itself and support/. cli/ may import everything.
const platform = ['soccer', 'protocol', 'match', 'player', 'simulator', 'net', 'launch', 'training'];
const layers = {
  support: [],
  soccer: [],
  similarity: [],
  training: [],
  protocol: ['soccer'],
  match: ['soccer'],
  simulator: ['soccer'],
  player: ['soccer', 'protocol'],
  logs: ['soccer', 'protocol', 'match'],
  net: ['soccer', 'protocol', 'player'],
  launch: ['soccer', 'protocol', 'match', 'net'],
  scouting: ['soccer', 'match', 'similarity'],
  store: ['soccer', 'match', 'logs', 'scouting'],
  coach: ['soccer', 'protocol', 'match', 'scouting'],
  'coach/live': ['soccer', 'protocol', 'net', 'launch', 'scouting', 'coach'],
  playbook: ['launch', 'training', 'scouting', 'coach', 'coach/live'],
  'penalty/spot': platform,
  'penalty/shootout': platform,
  penalty: [...platform, 'logs', 'store', 'penalty/spot', 'penalty/shootout'],
  analysis: ['soccer', 'match', 'logs', 'similarity', 'scouting', 'store', 'coach'],
  pack: ['soccer', 'protocol', 'net', 'launch', 'scouting', 'store', 'coach'],
  report: [
    ...['soccer', 'protocol', 'match', 'similarity', 'scouting', 'coach', 'analysis', 'training', 'playbook'],
    ...['penalty', 'penalty/spot', 'penalty/shootout'],
  ],
  browser: ['soccer', 'report'],
  watch: [
    ...['soccer', 'match', 'scouting', 'coach', 'analysis', 'report'],
    ...['penalty/spot', 'penalty/shootout'],
  ],
};

const source = join(import.meta.dirname, 'src');

/** The innermost layer that holds a file. */
const layerOf = (file) =>
  [...Object.keys(layers), 'cli']
    .filter((layer) => relative(source, file).startsWith(`${layer}/`))
    .sort((a, b) => b.length - a.length)[0];

const keepLayers = {
  create(context) {
    const layer = layerOf(context.filename);
    const allowed = layers[layer] && [layer, 'support', ...layers[layer]];
    const check = ({ source: path }) => {
      if (!allowed || !path?.value?.startsWith('.')) return;
      if (allowed.includes(layerOf(join(dirname(context.filename), path.value)))) return;
      context.report({ node: path, message: `${layer}/ may import only ${allowed.join(', ')}.` });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration': check };
  },
};

export default defineConfig(
  { ignores: ['dist', 'runs'] },
  js.configs.recommended,
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    plugins: { touchline: { rules: { layers: keepLayers } } },
    rules: { 'touchline/layers': 'error' },
  },
);
