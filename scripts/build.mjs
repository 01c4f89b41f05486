// Our own modules are joined into one file per entry point: loading them one by one would double the start-up time.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
const forNode = { bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' };
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
await Promise.all([
  build({
    ...forNode,
    entryPoints: { cli: 'src/cli/launcher.ts', index: 'src/index.ts' },
    outdir: 'dist',
    format: 'esm',
    packages: 'external',
  }),
  build({
    ...forNode,
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/program.js',
    format: 'cjs',
    external: Object.keys(dependencies).filter((name) => name !== 'commander'),
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'moduleUrl' },
    banner: { js: '(function (require, moduleUrl) {' },
    footer: { js: '})' },
    plugins: [withoutSubprocesses()],
  }),
]);
chmodSync('dist/cli.js', 0o755);

/** commander can run subcommands as programs. We never do, and that module is slow to load. */
function withoutSubprocesses() {
  const setup = (builder) => {
    builder.onResolve({ filter: /^node:child_process$/ }, ({ path }) => ({ path, namespace: 'empty' }));
    builder.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
  };
  return { name: 'without-subprocesses', setup };
}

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

for (const command of ['explain deploy/beta', 'explain ns/sandbox', 'doctor', 'map']) {
  const args = ['dist/cli.js', ...command.split(' '), '-f', 'samples/incident.yaml'];
  execFileSync(process.execPath, args, {
    env: { ...process.env, OWNERGRAPH_WRITE_CODE_CACHE: '1' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
