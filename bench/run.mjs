// npm run bench -- [CASE...] [--runs N] [--capture FILE]. Prints Markdown, and exits with 1 if a target is missed.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { parse } from 'yaml';
import { grow } from './grow.mjs';
import { createStopwatch, versionOf } from './measure.mjs';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const SAMPLE = inProject('samples/incident.yaml');
const { values: options, positionals: asked } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' }, capture: { type: 'string', default: SAMPLE } },
});
const runs = Number(options.runs);
// Another program is called yq too, and is many times slower.
const isGoYq = spawnSync('yq', ['--version'], { encoding: 'utf8' }).stdout?.includes('mikefarah');
const peers = {
  yq: isGoYq ? versionOf('yq', '--version') : undefined,
  kubectl: versionOf('kubectl', 'version', '--client'),
};

const CASES = {
  peers() {
    const input = dump(128, 'yaml');
    const others = [
      { name: "yq '.items \\| length'", command: ['yq', '.items | length', input.file] },
      // Labelling is the cheapest thing that kubectl does to a file by itself. The server is one that cannot be dialled.
      {
        name: 'kubectl label --local',
        command: ['kubectl', 'label', '--local', '--server=none://none', '-o', 'name', '-f', input.file, 'a=b'],
      },
    ].filter(({ command }) => peers[command[0]]);
    const [check, ...rest] = measure([ownergraph('check', input), ...others.map((job) => ({ ...job, input }))], runs);
    const yq = rest.find(({ command }) => command[0] === 'yq');
    target("`check` on 128 MB: time, over yq's", yq && check.wall / yq.wall, 1 / 3);
    target('`check` on 128 MB: peak memory, over the file', check.megabytes / input.megabytes, 4);
  },
  scale() {
    const inputs = [dump(12.8, 'yaml'), dump(128, 'yaml')];
    for (const command of ['map', 'check', 'tree']) {
      const [small, large] = measure(
        inputs.map((input) => ownergraph(command, input)),
        runs,
      );
      target(`\`${command}\` on ten times the input: time`, large.wall / small.wall, 12);
      target(`\`${command}\` on ten times the input: memory`, large.megabytes / small.megabytes, 10);
    }
  },
  json() {
    measure([ownergraph('check', dump(128, 'json')), ownergraph('map -o json', dump(128, 'yaml'))], runs);
  },
  gigabyte() {
    for (const dialect of ['yaml', 'json']) {
      const input = dump(1074, dialect);
      measure([ownergraph('check', input)], 1);
      rmSync(input.file);
    }
    targets.push(['`check` on 1 GB of YAML and of JSON, with no Node flags', 'answers', 'answers', 'yes']);
  },
  report() {
    const { status, stdout } = spawnSync(process.execPath, [inProject('bench/report.mjs')], { encoding: 'utf8' });
    appendix.push(stdout);
    if (status !== 0) process.exitCode = 1;
  },
  start() {
    const input = { file: SAMPLE, label: 'samples/incident.yaml' };
    const bare = { name: 'node -e 0', command: [process.execPath, '-e', '0'] };
    const { name, namespace } = parse(readFileSync(SAMPLE, 'utf8')).items.find(({ kind }) => kind === 'Pod').metadata;
    const job = { ...ownergraph(`explain pod/${name} -n ${namespace}`, input), name: 'ownergraph explain POD' };
    const [explain, node] = measure([job, bare], 10 * runs);
    target('`explain` on the sample: time, over `node -e 0`', explain.wall / node.wall, 4);
    // Reading extra certificates can triple the time that Node takes to start, which flatters the ratio.
    if (!process.env.NODE_EXTRA_CA_CERTS) return;
    const plain = ({ name, command, ...rest }) => ({
      ...rest,
      name: `env -u NODE_EXTRA_CA_CERTS ${name}`,
      command: ['env', '-u', 'NODE_EXTRA_CA_CERTS', ...command],
    });
    const [plainExplain, plainNode] = measure([job, bare].map(plain), 10 * runs);
    target('The same, without `NODE_EXTRA_CA_CERTS`', plainExplain.wall / plainNode.wall, 4);
  },
};

const unknown = asked.filter((name) => !Object.hasOwn(CASES, name));
if (unknown.length > 0 || !(runs >= 1)) {
  console.error(`usage: npm run bench -- [${Object.keys(CASES).join('] [')}] [--runs N] [--capture FILE]`);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'ownergraph-bench-'));
const dumps = new Map();
const rows = new Map();
const targets = [];
const appendix = [];

function dump(size, dialect) {
  const file = join(scratch, `${size}.${dialect}`);
  if (!dumps.has(file)) {
    const objects = grow(options.capture, size, dialect, file).toLocaleString('en-US');
    const megabytes = statSync(file).size / 1e6;
    const label = `${Math.round(megabytes).toLocaleString('en-US')} MB ${dialect.toUpperCase()}, ${objects} objects`;
    dumps.set(file, { file, megabytes, label });
  }
  return dumps.get(file);
}

function ownergraph(words, input) {
  const command = [process.execPath, inProject('dist/cli.js'), ...words.split(' '), '-f', input.file];
  return { name: `ownergraph ${words}`, command, input, exits: words === 'check' ? [0, 1] : [0] };
}

/** A job that an earlier case measured keeps that figure. */
function measure(jobs, times) {
  const key = ({ command }) => command.join(' ');
  const fresh = jobs.filter((job) => !rows.has(key(job)));
  console.error(`Measuring ${fresh.map(({ name }) => name).join(', ')}`);
  for (const result of createStopwatch(scratch)(fresh, times)) rows.set(key(result), result);
  return jobs.map((job) => rows.get(key(job)));
}

function target(name, ratio, most) {
  const verdict =
    ratio === undefined
      ? ['Go yq is not on the PATH', 'unknown']
      : [ratio.toFixed(2), ratio <= most ? 'yes' : '**no**'];
  targets.push([name, `at most ${Number(most.toFixed(2))}`, ...verdict]);
}

function printTable(head, body) {
  const lines = [head, head.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`);
  if (body.length > 0) console.log(`\n${lines.join('\n')}`);
}

try {
  for (const name of asked.length > 0 ? asked : Object.keys(CASES)) CASES[name]();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

const tools = Object.entries({ Node: process.versions.node, ...peers }).filter(([, version]) => version);
const machine = `${cpus().length} cores (${cpus()[0].model}), ${Math.round(totalmem() / 2 ** 30)} GB, ${process.platform}`;
console.log(`${machine}; ${tools.map((tool) => tool.join(' ')).join(', ')}; \`--runs ${runs}\`.`);
printTable(['Figure', 'Target', 'Measured', 'Met'], targets);
const seconds = (time) => `${time.toFixed(time < 1 ? 2 : 1)} s`;
printTable(
  ['Command', 'Input', 'Time', 'CPU time', 'Peak memory'],
  [...rows.values()].map(({ name, input, wall, cpu, megabytes }) => [
    `\`${name}\``,
    input?.label ?? '',
    seconds(wall),
    seconds(cpu),
    `${Math.round(megabytes).toLocaleString('en-US')} MB`,
  ]),
);
for (const part of appendix) console.log(`\n${part.trimEnd()}`);
if (targets.some((row) => row.includes('**no**'))) process.exitCode = 1;
