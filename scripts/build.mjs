// Our own modules are joined into one file per entry point: loading them one by one would double the start-up time.
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  format: 'esm',
  logLevel: 'warning',
});
chmodSync('dist/cli.js', 0o755);

// What only `report` needs stays out of those files. It has these packages built in, so it carries their licences.
const notices = ['@dagrejs/dagre', '@dagrejs/graphlib', 'fflate']
  .map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8').replaceAll('\r', '').trim()}\n`)
  .join('\n');
const builtIn = { bundle: true, minify: true, legalComments: 'none', logLevel: 'warning' };
const banner = { js: `/*! This script includes the following packages.\n\n${notices}*/` };
await Promise.all([
  build({
    ...builtIn,
    entryPoints: [
      { in: 'src/reporters/html/page/main.ts', out: 'page' },
      { in: 'src/reporters/html/page/style/index.css', out: 'page' },
    ],
    outdir: 'dist/report',
    target: ['chrome110', 'firefox115', 'safari16.4'],
    banner,
  }),
  build({
    ...builtIn,
    stdin: { contents: "export { deflateSync } from 'fflate';", resolveDir: '.' },
    outfile: 'dist/report/deflate.cjs',
    format: 'cjs',
    banner: { js: '/*! Part of fflate. Its licence is in NOTICES.txt. */' },
  }),
]);
writeFileSync('dist/report/NOTICES.txt', notices);
