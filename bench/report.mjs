// node bench/report.mjs [CAPTURE...] [--runs N]. Makes a report of each capture, or else of a dump of 50,000 objects,
// and times it in Chromium. Prints Markdown, and exits with 1 if a page takes too long to open and answer a search.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { grow } from './grow.mjs';
import { createStopwatch, median } from './measure.mjs';

const OBJECTS = 50_000;
const MOST_SECONDS = 1.5;
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const { values: options, positionals: captures } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '5' } },
});
const executablePath = spawnSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).stdout.trim();
if (!executablePath) {
  console.log('The report was not measured: chromium is not installed.');
  process.exit();
}

const scratch = mkdtempSync(join(tmpdir(), 'ownergraph-bench-'));

function grownDump() {
  const [sample, file] = [inProject('samples/incident.yaml'), join(scratch, 'dump.yaml')];
  const perMegabyte = grow(sample, 20, 'yaml', file) / (statSync(file).size / 1e6);
  grow(sample, (1.01 * OBJECTS) / perMegabyte, 'yaml', file);
  return file;
}

/** Runs in the page, on a fresh load. Each time lasts until the frame after the step has been painted. */
async function timeSteps() {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  const time = async (step) => {
    const start = performance.now();
    await step();
    const end = await painted();
    if (/cannot be shown|in this report/.test(document.querySelector('h1').textContent)) throw new Error(location.hash);
    return end - start;
  };
  const visit = (fragment) =>
    time(
      () => new Promise((done) => (addEventListener('hashchange', done, { once: true }), (location.hash = fragment))),
    );
  while (!document.querySelector('h1')) await painted();
  const open = await painted();
  const objects = document.querySelector('.lead').textContent.split(' ')[0];
  const search = await time(() => {
    Object.assign(document.getElementById('search'), { value: 'deployment.apps' }).dispatchEvent(new Event('input'));
  });
  const query = document.querySelector('.objects a').hash.split('?')[1];
  const [object, timeline, ownership] = [
    await visit(`#explain?${query}`),
    await visit(`#timeline?${query}`),
    await visit('#ownership'),
  ];
  const graph = await visit(document.querySelector('a[href^="#tree"]').hash);
  await visit('#objects?kind=Namespace');
  const impact = await visit(
    [...document.querySelectorAll('.objects td:first-child a')].at(-1).hash.replace('explain', 'impact'),
  );
  return { objects, open, search, both: open + search, object, timeline, ownership, graph, impact };
}

async function measure(browser, capture) {
  const file = join(scratch, 'report.html');
  const command = [process.execPath, inProject('dist/cli.js'), 'report', '-f', capture, '--out', file];
  const [made] = createStopwatch(scratch)([{ command }], 1);
  const rounds = [];
  while (rounds.length < Number(options.runs)) {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(file).href);
    rounds.push(await page.evaluate(timeSteps));
    await page.close();
  }
  const seconds = (step) => median(rounds.map((round) => round[step])) / 1000;
  return {
    ...made,
    capture,
    objects: rounds[0].objects,
    sizes: [capture, file].map((path) => statSync(path).size / 1e6),
    seconds,
  };
}

const results = [];
const browser = await chromium.launch({ executablePath, args: OFFLINE });
try {
  for (const capture of captures.length > 0 ? captures : [grownDump()]) results.push(await measure(browser, capture));
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}

const step = (name) => (result) => `${result.seconds(name).toFixed(2)} s`;
const FIGURES = {
  Figure: ({ capture }) => basename(capture),
  '---': () => '---',
  Objects: ({ objects }) => objects,
  'Input, and report': ({ sizes }) => sizes.map((size) => `${size.toFixed(1)} MB`).join(', '),
  'Making it: time, CPU time, peak memory': ({ wall: [wall], cpu: [cpu], megabytes: [megabytes] }) =>
    `${wall.toFixed(1)} s, ${cpu.toFixed(1)} s, ${Math.round(megabytes).toLocaleString('en-US')} MB`,
  Opening: step('open'),
  'The first search': step('search'),
  [`**Opening and searching** (at most ${MOST_SECONDS} s)`]: step('both'),
  'An object': step('object'),
  'The first timeline': step('timeline'),
  Ownership: step('ownership'),
  'The graph of the largest tree': step('graph'),
  'Deleting a namespace': step('impact'),
};
console.log(`The report in Chromium ${browser.version()}; \`--runs ${options.runs}\`.\n`);
for (const [name, cell] of Object.entries(FIGURES)) console.log(`| ${[name, ...results.map(cell)].join(' | ')} |`);
if (results.some(({ seconds }) => seconds('both') > MOST_SECONDS)) process.exitCode = 1;
