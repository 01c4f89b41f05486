import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// Files to objects to graph to answers to text: a layer imports only from those before it.
const LAYERS = [
  'model',
  'loaders',
  'schema',
  'manifests',
  'graph',
  'controllers',
  'analyzers',
  'reporters',
  'library',
  'cli',
];
const NETWORK = ['http', 'https', 'http2', 'net', 'tls', 'dgram', 'dns'];
// Only `diff --base`, `--render` and `shell` start another program, and each does so in one file.
const MAY_START_PROGRAMS = ['src/library/git.ts', 'src/manifests/helm/template.ts', 'src/cli/shell/child.ts'];
// `shell` talks to its commands over a Unix socket, which is in the same module as TCP.
const MAY_USE_SOCKETS = ['src/cli/shell/client.ts', 'src/cli/shell/server.ts'];
const REQUESTS = ['fetch', 'WebSocket', 'XMLHttpRequest'];
// One program checks both the CLI and the report's page, so the types of Node and of the browser are seen by both.
const BROWSER = ['window', 'self', 'document', 'location', 'history', 'navigator', 'localStorage'];
const MISTAKABLE = ['name', 'status', 'event', 'origin', 'parent', 'top', 'length', 'screen', 'open', 'close', 'stop'];

const SYSTEMS = readdirSync('src/controllers')
  .map((entry) => entry.replace(/\.ts$/, ''))
  .filter((name) => name !== 'index');

function importRules(layer, { modules = [...NETWORK, 'child_process'], patterns = [] } = {}) {
  const later = LAYERS.slice(LAYERS.indexOf(layer) + 1).map((name) => ({
    regex: `^(\\.\\./)+${name}/`,
    message: `${layer}/ may not import from ${name}/.`,
  }));
  return {
    'no-restricted-imports': [
      'error',
      { paths: modules.flatMap((name) => [name, `node:${name}`]), patterns: [...later, ...patterns] },
    ],
  };
}

const layerRules = LAYERS.map((layer) => ({
  files: [`src/${layer}/**/*.ts`],
  rules: { ...importRules(layer), 'no-restricted-globals': ['error', ...REQUESTS, ...BROWSER, ...MISTAKABLE] },
}));

const siblingRules = SYSTEMS.flatMap((system) => {
  const siblings = SYSTEMS.filter((other) => ![system, 'shared', 'operators'].includes(other)).join('|');
  const message = 'A controller may not import another. Move what they share to controllers/shared/.';
  // A sibling is as many folders up as the file is deep.
  return ['.ts', '/*.ts', '/*/*.ts', '/*/*/*.ts'].map((ending, depth) => ({
    files: [`src/controllers/${system}${ending}`],
    rules: importRules('controllers', {
      patterns: [{ regex: `^${depth === 0 ? '\\./' : '\\.\\./'.repeat(depth)}(${siblings})(/|\\.js$)`, message }],
    }),
  }));
});

const programRules = MAY_START_PROGRAMS.map((file) => ({
  files: [file],
  rules: importRules(file.split('/')[1], { modules: NETWORK }),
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
  siblingRules,
  programRules,
  {
    files: MAY_USE_SOCKETS,
    rules: importRules('cli', { modules: [...NETWORK.filter((name) => name !== 'net'), 'child_process'] }),
  },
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
