// npm run bench -- [CASE...] [--runs N] [--count N] [--data FOLDER]. Prints Markdown, and exits 1 if a target is missed.
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, existsSync, mkdirSync, mkdtempSync, openSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { grow } from './grow.mjs';
import { createStopwatch, median, ratios, versionOf, withRange } from './measure.mjs';
import { commandsFor, listShapes } from './shapes.mjs';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const SAMPLE = inProject('samples/incident.yaml');
const CLI = inProject('dist/cli.js');
const MUST_GATHER_POD = 'Pod/openshift-etcd/etcd-ip-10-0-187-218.ec2.internal';
const LAST_RELEASE = '7617de2';

const { values: options, positionals: asked } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '5' },
    count: { type: 'string', default: '300' },
    data: { type: 'string', default: inProject('../shared') },
  },
});
const runs = Number(options.runs);
const [multiplier, generator] = ['multiply.mjs', 'shapes.mjs'].map((name) => join(options.data, 'lab', name));
// Another program is called yq too, and is many times slower.
const isGoYq = spawnSync('yq', ['--version'], { encoding: 'utf8' }).stdout?.includes('mikefarah');

const CASES = {
  large() {
    const file = largeCapture();
    const size = statSync(file).size / 1e6;
    const label = `${Math.round(size)} MB of YAML`;
    const jobs = [
      ownergraph(`check, ${label}`, ['check', file]),
      ownergraph(`report, ${label}`, ['report', file]),
      ownergraph(`redact to YAML, ${label}`, ['redact', file, '--out', join(scratch, 'redacted.yaml')]),
      ownergraph(`risks, ${label}`, ['risks', file]),
      ownergraph(`check of ${LAST_RELEASE}, ${label}`, ['check', file], buildRelease(LAST_RELEASE)),
      ...(isGoYq ? [{ name: `yq counting the items, ${label}`, command: ['yq', '.items | length', file] }] : []),
    ];
    const [check, report, redact, risks, released, yq] = record(measure(jobs, runs));
    if (yq) target("Time of `check`, over yq's", ratios(check.wall, yq.wall), 0.3);
    else skipped.push('Go yq is not on the PATH.');
    target(`Time of \`check\`, over that of ${LAST_RELEASE}`, ratios(check.wall, released.wall), 0.85);
    target(
      'Peak memory of `check`, over the file',
      check.megabytes.map((peak) => peak / size),
      3,
    );
    target('Time of `report`, over that of `check`', ratios(report.wall, check.wall), 2.5);
    target('Time of `redact` to YAML, over that of `check`', ratios(redact.wall, check.wall), 3);
    target('Time of `risks`, over that of `check`', ratios(risks.wall, check.wall), 2);
  },
  bundle() {
    const archive = join(options.data, 'public/must-gather-aws.tar.gz');
    if (!existsSync(archive)) return skipped.push(`The must-gather needs ${archive}.`);
    const folder = join(scratch, 'must-gather');
    mkdirSync(folder);
    execFileSync('tar', ['-xzf', archive, '-C', folder]);
    const get = ['get', MUST_GATHER_POD, '-f', folder];
    const jobs = [
      ownergraph('get of one Pod, must-gather', get),
      ownergraph(`get of ${LAST_RELEASE}, must-gather`, get, buildRelease(LAST_RELEASE)),
    ];
    const [own, released] = record(measure(jobs, runs));
    target(`Time of \`get\` of one Pod, over that of ${LAST_RELEASE}`, ratios(own.wall, released.wall), 0.6);
    const inside = [
      inProject('bench/in-shell.mjs'),
      scratch,
      6 * runs,
      process.execPath,
      CLI,
      'explain',
      MUST_GATHER_POD,
    ];
    const printed = execFileSync(process.execPath, [CLI, 'shell', folder, '--', process.execPath, ...inside]);
    const [explain, node] = record(JSON.parse(printed));
    target('Time of `explain` inside `shell`, over `node -e 0`', ratios(explain.wall, node.wall), 3);
  },
  snapshot() {
    const [database, dump] = ['db', 'yaml'].map((form) => join(options.data, `postmortem/before.${form}.gz`));
    if (!existsSync(database)) return skipped.push(`The snapshot needs ${database}.`);
    const jobs = [
      ownergraph('map, etcd snapshot', ['map', database]),
      ownergraph('map, the same as YAML', ['map', dump]),
    ];
    const [snapshot, yaml] = record(measure(jobs, 3 * runs));
    target('Time of `map` on an etcd snapshot, over that on YAML', ratios(snapshot.wall, yaml.wall), 1);
  },
  audit() {
    runBeside('bench/audit.mjs');
  },
  shapes() {
    if (!existsSync(generator)) return skipped.push(`The shapes need ${generator}.`);
    const count = Number(options.count);
    for (const shape of listShapes(generator)) {
      const [small, large] = [count, 10 * count].map((each) =>
        commandsFor(generator, shape, each, join(scratch, `${shape}-${each}`)),
      );
      const growth = Object.keys(small).map((name) => {
        const [few, many] = measure(
          [small, large].map((commands) => ownergraph(`${shape}: ${name}`, commands[name])),
          1,
        );
        return { name, ratio: ratios(many.cpu, few.cpu) };
      });
      const [worst] = growth.sort((a, b) => b.ratio[0] - a.ratio[0]);
      target(`CPU time for ten times the count: ${shape}, at worst ${worst.name}`, worst.ratio, 12);
    }
  },
  repository() {
    if (!existsSync(generator)) return skipped.push(`The repository needs ${generator}.`);
    const commands = commandsFor(generator, 'repo', 1000, join(scratch, 'repository'));
    const [diff] = record(measure([ownergraph('diff, 1,000 manifests', commands['diff without a capture'])], runs));
    target('CPU seconds of `diff` on 1,000 manifests', diff.cpu, 3);
  },
  start() {
    const bare = { name: 'node -e 0', command: [process.execPath, '-e', '0'] };
    const job = ownergraph('explain, on the sample', ['explain', 'deploy/beta', '-f', SAMPLE]);
    const [explain, node] = record(measure([job, bare], 6 * runs));
    target('Time of `explain` on the sample, over `node -e 0`', ratios(explain.wall, node.wall), 6);
  },
  gigabyte() {
    for (const dialect of ['yaml', 'json']) {
      const file = join(scratch, `gigabyte.${dialect}`);
      grow(SAMPLE, 1074, dialect, file);
      record(measure([ownergraph(`check, 1 GB of ${dialect.toUpperCase()}`, ['check', file])], 1));
      rmSync(file);
    }
  },
  browser() {
    runBeside('bench/report.mjs', largeCapture());
  },
};

if (asked.some((name) => !Object.hasOwn(CASES, name)) || !(runs >= 1)) {
  console.error(`usage: npm run bench -- [${Object.keys(CASES).join('] [')}] [--runs N] [--count N] [--data FOLDER]`);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'ownergraph-bench-'));
const [rows, targets, skipped, appendix] = [[], [], [], []];

/** A real capture multiplied to 128 MB. Without the lab, the sample is grown instead, which is easier to read. */
function largeCapture() {
  const file = join(scratch, 'large.yaml');
  if (existsSync(file)) return file;
  if (existsSync(multiplier)) {
    const output = openSync(file, 'w');
    execFileSync(process.execPath, [multiplier, '128'], { stdio: ['ignore', output, 'inherit'] });
    closeSync(output);
  } else {
    skipped.push(`The real capture needs ${multiplier}, so the sample was grown instead.`);
    grow(SAMPLE, 128, 'yaml', file);
  }
  return file;
}

/** Builds an earlier commit with today's node_modules, and returns the path of its command. */
function buildRelease(commit) {
  const cwd = join(scratch, commit);
  if (existsSync(cwd)) return join(cwd, 'dist/cli.js');
  mkdirSync(cwd);
  const input = execFileSync('git', ['archive', commit], { cwd: inProject('.'), maxBuffer: 2 ** 30 });
  execFileSync('tar', ['-x'], { cwd, input });
  symlinkSync(inProject('node_modules'), join(cwd, 'node_modules'));
  execFileSync(process.execPath, ['scripts/build.mjs'], { cwd });
  return join(cwd, 'dist/cli.js');
}

/** Runs a benchmark that prints a table of its own. */
function runBeside(script, ...args) {
  const command = [inProject(script), ...args, '--runs', options.runs];
  const { status, stdout } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  appendix.push(stdout);
  if (status !== 0) process.exitCode = 1;
}

function ownergraph(name, args, cli = CLI) {
  return { name, command: [process.execPath, cli, ...args], exits: [0, 1] };
}

function measure(jobs, times) {
  console.error(`Measuring ${[...new Set(jobs.map(({ name }) => name))].join('; ')}`);
  return createStopwatch(scratch)(jobs, times);
}

function record(results) {
  rows.push(...results);
  return results;
}

function target(name, samples, most) {
  const met = median(samples) <= most;
  if (!met) process.exitCode = 1;
  targets.push([name, withRange(samples), `at most ${most}`, met ? 'yes' : '**no**']);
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

const tools = `Node ${process.versions.node}${isGoYq ? `, yq ${versionOf('yq', '--version')}` : ''}`;
console.log(
  `${cpus().length} cores (${cpus()[0].model}), ${Math.round(totalmem() / 2 ** 30)} GB; ${tools}; ${runs} runs.`,
);
printTable(['Figure', 'Median (range)', 'Target', 'Met'], targets);
printTable(
  ['Command', 'Seconds', 'CPU seconds', 'Peak MB'],
  rows.map(({ name, wall, cpu, megabytes }) => [name, withRange(wall), withRange(cpu), withRange(megabytes, 0)]),
);
for (const part of [...skipped.map((why) => `Skipped: ${why}`), ...appendix]) console.log(`\n${part.trimEnd()}`);
