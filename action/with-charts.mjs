// Runs `ownergraph diff`, fetches the remote charts that it lists with `helm pull`, and runs it again with them.
// ownergraph itself never downloads, so this is the only step that needs a network.
//   node with-charts.mjs FOLDER [OPTIONS OF DIFF...]
import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** The GitHub Action sets the variable, perhaps to the executable of a release. */
const PROGRAM = process.env.OWNERGRAPH ?? join(import.meta.dirname, '../dist/cli.js');
const COMMAND = PROGRAM.endsWith('.js') ? [process.execPath, PROGRAM] : [PROGRAM];
/** A rendered chart may hold releases of further charts. */
const MOST_ROUNDS = 4;
const AT_ONCE = 4;
const TIMEOUT_MS = 120_000;

const [folder, ...options] = process.argv.slice(2);
const answerFile = join(folder, 'answer.json');
const tried = new Set();
mkdirSync(folder, { recursive: true });

for (let round = 1; ; round += 1) {
  const [program, ...args] = [...COMMAND, 'diff', '--charts', folder, '--save', `json=${answerFile}`, ...options];
  const { status, stdout, stderr } = spawnSync(program, args, { maxBuffer: Infinity });
  const hasAnswer = status === 0 || status === 1;
  if (hasAnswer && round < MOST_ROUNDS && (await pullAll(JSON.parse(readFileSync(answerFile, 'utf8')).neededCharts)))
    continue;
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  process.exitCode = status ?? 2;
  break;
}

/** Says whether any chart was fetched. One that cannot be fetched stays unrendered, and the answer says so. */
async function pullAll(charts) {
  const waiting = charts.filter((chart) => chart.repository !== null && !tried.has(JSON.stringify(chart)));
  let hasPulled = false;
  const work = async () => {
    for (let chart = waiting.shift(); chart; chart = waiting.shift()) if (await pull(chart)) hasPulled = true;
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return hasPulled;
}

async function pull(chart) {
  const { name, version, repository } = chart;
  tried.add(JSON.stringify(chart));
  // Two repositories may each have a chart of this name, and ownergraph tells them apart by this folder.
  const destination = join(folder, encodeURIComponent(repository));
  const source = repository.startsWith('oci:') ? ['--', `${repository}/${name}`] : [`--repo=${repository}`, '--', name];
  const flags = [`--destination=${destination}`, ...(version === null ? [] : [`--version=${version}`])];
  try {
    mkdirSync(destination, { recursive: true });
    await promisify(execFile)('helm', ['pull', ...flags, ...source], { timeout: TIMEOUT_MS });
    return true;
  } catch (error) {
    // The text comes from the pull request and from a server, so it must not be able to act as a workflow command.
    const message = `${name} from ${repository}: ${error.stderr || error.code || 'it took too long'}`;
    console.error(`Could not fetch ${message.trim().replace(/[^ -~]|::|##/g, ' ')}`);
    return false;
  }
}
