// Scores the built command on the recorded clusters in ../shared, and fails on any miss.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';

const SHARED = '../shared';
const CLONES = '../.mirror';

// The sets that must be all right. A new set joins its list once it is.
const CLUSTERS = ['older', 'krateo', 'operators', 'newer'];
const TOPICS = [
  'causes',
  'controllers',
  'gate',
  'incident',
  'knowledge',
  'model',
  'operators',
  'postmortem',
  'reassurance',
  'robustness',
  'secrets',
  'verdict',
];
const COMMIT_LISTS = ['commits.tsv', 'commits-2.tsv'];

const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? `${path}/${entry.name}` : []));

function hold(title, program, args = []) {
  console.log(`-- ${title}`);
  if (spawnSync(`${SHARED}/${program}`, args, { stdio: ['ignore', 'inherit', 'inherit'] }).status === 0) return;
  console.error(`FAILED: ${title}`);
  process.exitCode = 1;
}

if (existsSync(`${SHARED}/score`)) {
  hold('The first cluster', 'score');
  for (const name of CLUSTERS)
    hold(`The ${name} cluster`, 'score', ['all', ...foldersIn(`${SHARED}/clusters/${name}`)]);
  hold('Health', 'score-health');
  hold('Post-mortems', 'score-postmortem');
  for (const topic of TOPICS) hold(`Cases: ${topic}`, 'cases/run', [topic]);
  if (existsSync(`${CLONES}/onedr0p+home-ops`))
    for (const list of COMMIT_LISTS) hold(`The commits of ${list}`, 'replay', [CLONES, `${SHARED}/public/${list}`]);
  else console.log(`SKIPPED: replaying commits needs clones of the public repositories in ${CLONES}.`);
} else {
  console.log(`SKIPPED: scoring needs the recorded clusters in ${SHARED}, which are not part of this repository.`);
}
