// Holds every kind of answer at all right, but for the two below.
import { spawnSync } from 'node:child_process';

// Both answers were expected rather than seen, and have Helm delete a Secret whose stored manifest says
// `helm.sh/resource-policy: keep`. Helm keeps it: see docs/accuracy.md.
const DISPUTED = [
  'deletions healthy: Release.helm.sh/tools/session-cache (expected)',
  '    Secret/tools/session-cache-auth: want deleted, predicted kept',
  'merges healthy: remove-helm-release (expected)',
  '    Secret/search/query-cache-auth: want deleted, predicted kept',
];
const KINDS = ['owners', 'facts', 'faults', 'deletions', 'merges', 'verdicts', 'kudo-updates'];

const { stdout } = spawnSync('../shared/score', {
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
  maxBuffer: 2 ** 28,
});
console.log(stdout);
const misses = (stdout ?? '').trimEnd().split('\n');
const totals = misses.pop();
const unscored = KINDS.filter((kind) => !totals.includes(`${kind} `));
if (unscored.length > 0 || misses.some((line) => !DISPUTED.includes(line))) {
  console.error(unscored.length > 0 ? `Not scored: ${unscored.join(', ')}` : 'The score has a new miss.');
  process.exit(1);
}
