import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// Files to objects to graph to answers to text: a layer imports only from those before it.
const LAYERS = ['model', 'loaders', 'graph', 'controllers', 'analyzers', 'reporters', 'cli'];
const NETWORK = ['http', 'https', 'http2', 'net', 'tls', 'dgram', 'dns', 'child_process'];
const REQUESTS = ['fetch', 'WebSocket', 'XMLHttpRequest'];
// One program checks both the CLI and the report's page, so the types of Node and of the browser are seen by both.
const BROWSER = ['window', 'self', 'document', 'location', 'history', 'navigator', 'localStorage'];
const MISTAKABLE = ['name', 'status', 'event', 'origin', 'parent', 'top', 'length', 'screen', 'open', 'close', 'stop'];

const layerRules = LAYERS.map((layer, position) => ({
  files: [`src/${layer}/**/*.ts`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        paths: NETWORK.flatMap((name) => [name, `node:${name}`]),
        patterns: LAYERS.slice(position + 1).map((later) => ({
          regex: `^(\\.\\./)+${later}/`,
          message: `${layer}/ may not import from ${later}/.`,
        })),
      },
    ],
    'no-restricted-globals': ['error', ...REQUESTS, ...BROWSER, ...MISTAKABLE],
  },
}));

export default defineConfig(
  { ignores: ['dist', 'test/fixtures'] },
  js.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['**/*.{ts,mjs}'],
    ignores: ['src/**'],
    extends: [tseslint.configs.recommended],
    rules: { 'no-undef': 'off' },
  },
  layerRules,
  {
    files: ['src/reporters/html/page/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...REQUESTS, ...MISTAKABLE, 'process', 'Buffer'],
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
);
