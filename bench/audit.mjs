// node bench/audit.mjs [--runs N] [--megabytes N] [--writes SHARE]. Compares a post-mortem over a large audit log with
// jq picking out its deletes. Prints Markdown, and exits 1 if a target is missed.
import { randomUUID } from 'node:crypto';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createStopwatch, median, versionOf, withRange } from './measure.mjs';

const MOST_MEGABYTES = 300;

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const sample = (name) => inProject(`samples/postmortem/${name}`);
const { values: options } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    megabytes: { type: 'string', default: '1000' },
    writes: { type: 'string', default: '0.4' },
  },
});

/** The sample's incidents, among the churn of Pods that each have a name of their own, and reads of those Pods. */
function writeLog(file) {
  const incidents = readFileSync(sample('audit.log'), 'utf8');
  const template = incidents.split('\n').find((line) => /"verb":"delete".*"resource":"pods"/.test(line));
  const event = JSON.parse(template);
  const start = Date.parse(event.requestReceivedTimestamp);
  const descriptor = openSync(file, 'w');
  let bytes = writeSync(descriptor, incidents);
  for (let count = 0, writes = 0; bytes < Number(options.megabytes) * 1e6;) {
    let text = '';
    for (const end = count + 1000; count < end; count += 1) {
      const isWrite = writes < count * Number(options.writes);
      const verb = isWrite ? ['create', 'patch', 'delete', 'delete'][writes++ % 4] : 'get';
      const pod = (writes - 1) >> 2;
      const objectRef = { ...event.objectRef, namespace: `team-${pod % 200}`, name: `runner-${pod}` };
      const requestURI = `/api/v1/namespaces/${objectRef.namespace}/pods/${objectRef.name}`;
      const requestReceivedTimestamp = new Date(start + count / 10).toISOString();
      text += `${JSON.stringify({ ...event, auditID: randomUUID(), requestURI, verb, objectRef, requestReceivedTimestamp })}\n`;
    }
    bytes += writeSync(descriptor, text);
  }
  closeSync(descriptor);
}

const jq = versionOf('jq', '--version');
if (!jq) throw new Error('the benchmark needs jq');
const scratch = mkdtempSync(join(tmpdir(), 'ownergraph-bench-'));
try {
  const log = join(scratch, 'audit.log');
  writeLog(log);
  const postmortem = [process.execPath, inProject('dist/cli.js'), 'postmortem', '--audit', log];
  const captures = ['--before', sample('before.yaml'), '--after', sample('after.yaml')];
  const results = createStopwatch(scratch)(
    [
      { name: '`postmortem` with two captures', command: [...postmortem, ...captures] },
      { name: `jq ${jq}, \`select(.verb=="delete")\``, command: ['jq', '-c', 'select(.verb=="delete")', log] },
    ],
    Number(options.runs),
  );
  console.log(`${options.megabytes} MB of audit log, of which ${100 * Number(options.writes)}% is writes.\n`);
  console.log('| Job | CPU seconds | Wall seconds | Peak MB |\n| --- | --- | --- | --- |');
  for (const { name, cpu, wall, megabytes } of results)
    console.log(`| ${name} | ${withRange(cpu, 1)} | ${withRange(wall, 1)} | ${withRange(megabytes, 0)} |`);
  const [own, peer] = results;
  const isMet = median(own.cpu) < median(peer.cpu) && Math.max(...own.megabytes) < MOST_MEGABYTES;
  console.log(`\nFaster than jq, in under ${MOST_MEGABYTES} MB: ${isMet ? 'met' : 'MISSED'}`);
  process.exitCode = isMet ? 0 : 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
