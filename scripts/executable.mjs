// Writes release/ownergraph: a copy of the Node that runs this script, with the command inside it. Build dist/ first.
// See https://nodejs.org/api/single-executable-applications.html.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { inject } from 'postject';
import { SEPARATOR } from './licenses.mjs';
import { explainingMistakes, Mistake } from './mistake.mjs';

const EXECUTABLE = `release/ownergraph${process.platform === 'win32' ? '.exe' : ''}`;
const WORK = 'release/work';
const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';

/** Node's archives have it beside or above the program, and Linux packages have it with the documentation. */
function readNodeLicense() {
  const places = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE', '../share/doc/node/LICENSE'];
  const file = places.map((place) => join(dirname(process.execPath), place)).find(existsSync);
  if (!file) throw new Mistake(`the licence of ${process.execPath} was not found; use a build of Node from nodejs.org`);
  return `Node.js ${process.version}\n\n${readFileSync(file, 'utf8')}`;
}

async function writeBlob() {
  await build({
    entryPoints: ['src/cli/bin.ts'],
    outfile: `${WORK}/ownergraph.cjs`,
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'cjs',
    // It is used only to find the package's files, and the executable has those as assets.
    define: { 'import.meta.url': 'undefined' },
    logLevel: 'warning',
  });
  const licenses = readFileSync('dist/THIRD-PARTY-LICENSES.txt', 'utf8').trimEnd() + SEPARATOR + readNodeLicense();
  writeFileSync(`${WORK}/licenses.txt`, licenses);
  const reportFiles = readdirSync('dist/report').map((name) => [`report/${name}`, `dist/report/${name}`]);
  const config = {
    main: `${WORK}/ownergraph.cjs`,
    output: `${WORK}/blob`,
    disableExperimentalSEAWarning: true,
    useCodeCache: true,
    assets: { ...Object.fromEntries(reportFiles), 'THIRD-PARTY-LICENSES.txt': `${WORK}/licenses.txt` },
  };
  writeFileSync(`${WORK}/config.json`, JSON.stringify(config));
  execFileSync(process.execPath, ['--experimental-sea-config', `${WORK}/config.json`], { stdio: 'pipe' });
  return readFileSync(config.output);
}

await explainingMistakes(async () => {
  if (process.config.variables.node_shared)
    throw new Mistake(
      `${process.execPath} needs a shared library, so it cannot be one file; use a build from nodejs.org`,
    );
  rmSync('release', { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  const blob = await writeBlob();
  copyFileSync(process.execPath, EXECUTABLE);
  chmodSync(EXECUTABLE, 0o755);
  // macOS runs no program whose signature does not match its content.
  const sign = (...args) => process.platform === 'darwin' && execFileSync('codesign', [...args, EXECUTABLE]);
  sign('--remove-signature');
  await inject(EXECUTABLE, 'NODE_SEA_BLOB', blob, { sentinelFuse: FUSE, machoSegmentName: 'NODE_SEA' });
  sign('--sign', '-');
  rmSync(WORK, { recursive: true });
  console.log(`Wrote ${EXECUTABLE}, with Node ${process.version}.`);
});
