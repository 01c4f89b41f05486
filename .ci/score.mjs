// Scores the built command on the recorded clusters in ../shared, and fails on any miss that is not explained below.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';

const SHARED = '../shared';
const CLONES = '../.mirror';

// docs/accuracy.md gives the reason for each of these.
const EXPLAINED = [
  'deletions healthy: CustomResourceDefinition.apiextensions.k8s.io/repoes.git.krateo.io ',
  'deletions operators/healthy: Bucket.s3.services.k8s.aws/sites/giftshop-assets ',
  'deletions operators/healthy: ConfigMap/sites/gallery-store ',
];

const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? `${path}/${entry.name}` : []));

function hold(title, program, args = []) {
  console.log(`-- ${title}`);
  const { status, stdout } = spawnSync(`${SHARED}/${program}`, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: 2 ** 28,
  });
  console.log(stdout.trimEnd());
  // Each miss starts a line, its details are indented, and the last line has the totals.
  const misses = stdout
    .trimEnd()
    .split('\n')
    .slice(0, -1)
    .filter((line) => !line.startsWith(' '));
  const explained = misses.length > 0 && misses.every((miss) => EXPLAINED.some((start) => miss.startsWith(start)));
  if (status === 0 || (status === 1 && explained)) return;
  console.error(`FAILED: ${title}`);
  process.exitCode = 1;
}

if (existsSync(`${SHARED}/score`)) {
  hold('The first cluster', 'score');
  for (const cluster of foldersIn(`${SHARED}/clusters`)) hold(cluster, 'score', ['all', ...foldersIn(cluster)]);
  hold('Health', 'score-health');
  for (const topic of foldersIn(`${SHARED}/cases`)) hold(topic, 'cases/run', [topic]);
  if (existsSync(`${CLONES}/onedr0p+home-ops`)) hold('Commits of public repositories', 'replay', [CLONES]);
  else console.log(`SKIPPED: replaying commits needs clones of the public repositories in ${CLONES}.`);
} else {
  console.log(`SKIPPED: scoring needs the recorded clusters in ${SHARED}, which are not part of this repository.`);
}
