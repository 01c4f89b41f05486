// The job of docs/recipes/gitlab.yaml: checks a merge request, and keeps one comment on it up to date.
//   node gitlab.mjs [OPTIONS OF DIFF...]
// See https://docs.gitlab.com/api/notes/ and https://docs.gitlab.com/api/resource_label_events/.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const { env } = process;
const LABEL = env.OWNERGRAPH_LABEL ?? 'accept-loss';
const REPORT = 'ownergraph.md';
const MARKER = `<!-- ownergraph ${encodeURIComponent(env.CI_JOB_NAME ?? '')} -->`;
const MERGE_REQUEST = `projects/${env.CI_MERGE_REQUEST_PROJECT_ID}/merge_requests/${env.CI_MERGE_REQUEST_IID}`;
const token = env.OWNERGRAPH_GITLAB_TOKEN;
const hasLabel = (env.CI_MERGE_REQUEST_LABELS ?? '').split(',').includes(LABEL);

async function request(path, method = 'GET', body = undefined) {
  const headers = { 'PRIVATE-TOKEN': token, 'Content-Type': 'application/json' };
  const response = await fetch(`${env.CI_API_V4_URL}/${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`GitLab answered ${response.status} to ${method} ${path}`);
  return response.json();
}

async function list(path, page = 1) {
  const items = await request(`${path}?per_page=100&page=${page}`);
  return items.length < 100 ? items : [...items, ...(await list(path, page + 1))];
}

/** The comment of an earlier run, and the id of the event that last added the label. */
async function readMergeRequest() {
  const [user, notes] = [await request('user'), await list(`${MERGE_REQUEST}/notes`)];
  const events = hasLabel ? await list(`${MERGE_REQUEST}/resource_label_events`) : [];
  const additions = events.filter(({ action, label }) => action === 'add' && label?.name === LABEL);
  return {
    note: notes.find(({ author, body }) => author.id === user.id && body.startsWith(MARKER)),
    labelEvent: String(Math.max(0, ...additions.map(({ id }) => id))),
  };
}

/** The label accepts the losses that the comment showed when the label was added. */
function findAccepted(note, labelEvent) {
  const record = /shown=([\da-f,]*) accepted=([\da-f,]*) label=(\d+)/.exec(note?.body.split('\n')[1] ?? '');
  const [, shown = '', accepted = '', knownEvent] = record ?? [];
  if (!hasLabel) return '';
  return labelEvent === knownEvent ? accepted : shown;
}

function compare(accepted) {
  const folder = mkdtempSync(join(tmpdir(), 'ownergraph-charts-'));
  // A pipeline for merged results has the newer commits of the target too, and only there is the first variable set.
  const base = env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || env.CI_MERGE_REQUEST_DIFF_BASE_SHA;
  const options = ['--base', base, '--check', '--accept-only', accepted, '--save', `markdown=${REPORT}`];
  const args = [join(import.meta.dirname, 'with-charts.mjs'), folder, ...options, ...process.argv.slice(2)];
  const status = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 2;
  const answer = status > 1 ? undefined : JSON.parse(readFileSync(join(folder, 'answer.json'), 'utf8'));
  rmSync(folder, { recursive: true });
  const report = answer ? readFileSync(REPORT, 'utf8') : '**ownergraph could not check this change.** See the job.\n';
  return { status, report, shown: answer?.lossIds ?? [] };
}

function advise() {
  if (!token) return `The label \`${LABEL}\` needs the variable OWNERGRAPH_GITLAB_TOKEN. Without it, add a waiver.`;
  if (hasLabel)
    return `The label \`${LABEL}\` does not cover these losses. To accept them, remove it, add it again and run a new pipeline.`;
  return `If the loss is intended, add the label \`${LABEL}\` to this merge request and run a new pipeline.`;
}

try {
  const { note, labelEvent } = token ? await readMergeRequest() : {};
  const accepted = findAccepted(note, labelEvent);
  const { status, report, shown } = compare(accepted);
  const text = shown.every((id) => accepted.includes(id)) ? report : `${report}\n${advise()}\n`;
  writeFileSync(REPORT, text);
  const body = `${MARKER}\n<!-- shown=${shown.join(',')} accepted=${accepted} label=${labelEvent} -->\n${text}`;
  if (note) await request(`${MERGE_REQUEST}/notes/${note.id}`, 'PUT', { body });
  else if (token) await request(`${MERGE_REQUEST}/notes`, 'POST', { body });
  process.exitCode = status;
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
}
