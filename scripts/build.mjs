import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { writeBuiltInOperators } from './built-in-operators.mjs';
import { gatherLicenses } from './licenses.mjs';
import { explainingMistakes } from './mistake.mjs';

// The report's script has these packages built in, so every report carries their licences.
const notices = ['@dagrejs/dagre', '@dagrejs/graphlib', 'fflate']
  .map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8').replaceAll('\r', '').trim()}\n`)
  .join('\n');

const forNode = { bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' };

await explainingMistakes(writeBuiltInOperators);
rmSync('dist', { recursive: true, force: true });
const results = await Promise.all([
  // The library imports its dependencies, so that a program's own bundler can follow them.
  build({ ...forNode, entryPoints: ['src/index.ts'], outfile: 'dist/index.js', format: 'esm', packages: 'external' }),
  // The command has them built in, because Node loads a few files much faster than hundreds.
  build({
    ...forNode,
    entryPoints: { cli: 'src/cli/bin.ts', main: 'src/cli/main.ts' },
    outdir: 'dist',
    // What `import()` names gets a file of its own, so that a command loads only the parts that it uses.
    splitting: true,
    metafile: true,
    chunkNames: 'parts/[name]-[hash]',
    format: 'esm',
    minify: true,
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
  }),
  build({
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: 'none',
    logLevel: 'warning',
    entryPoints: [
      { in: 'src/reporters/html/page/main.ts', out: 'page' },
      { in: 'src/reporters/html/page/style/index.css', out: 'page' },
    ],
    outdir: 'dist/report',
    target: ['chrome110', 'firefox115', 'safari16.4'],
    banner: { js: `/*! This script includes the following packages.\n\n${notices}*/` },
  }),
]);
chmodSync('dist/cli.js', 0o755);
const sources = results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', gatherLicenses(sources));
writeFileSync('dist/report/NOTICES.txt', notices);
