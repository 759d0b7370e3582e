import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// What each folder of src/ may import, besides itself and support/. cli/ may import everything.
const layers = {
  support: [],
  field: [],
  similarity: [],
  protocol: ['field'],
  kicks: ['field'],
  launch: ['field', 'protocol'],
  logs: ['field', 'protocol'],
  scouting: ['field', 'kicks', 'similarity'],
  store: ['field', 'kicks', 'logs', 'scouting', 'penalty'],
  coach: ['field', 'kicks', 'protocol', 'scouting'],
  live: ['field', 'protocol', 'scouting', 'coach'],
  replay: ['field', 'logs', 'coach'],
  penalty: ['field', 'protocol', 'launch'],
  analysis: ['field', 'kicks', 'logs', 'similarity', 'scouting', 'store', 'coach', 'replay'],
  report: ['field', 'kicks', 'similarity', 'scouting', 'coach', 'analysis', 'penalty'],
};

const layerRules = Object.entries(layers).map(([layer, allowed]) => {
  const forbidden = [...Object.keys(layers), 'cli'].filter(
    (other) => other !== layer && other !== 'support' && !allowed.includes(other),
  );
  const pattern = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
    message: `${layer}/ may import only ${['support', ...allowed].join(', ')}.`,
  };
  return {
    files: [`src/${layer}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
  };
});

export default defineConfig(
  { ignores: ['dist', 'runs'] },
  js.configs.recommended,
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended] },
  layerRules,
);
