import { expect, test } from 'vitest';
import { repository } from '../support/gate.js';
import { claims, commitClaims, runGitLabJob, serve } from './support.js';

test('GitLab gets one comment, and its label accepts only the losses that it showed', async () => {
  const notes = [{ id: 0, author: { id: 2 }, body: 'Looks good.' }];
  const events: object[] = [];
  const CI_API_V4_URL = await serve(({ method, url = '', headers }, body) => {
    if (headers['private-token'] !== 'token') return undefined;
    if (method === 'POST') notes.push({ id: notes.length, author: { id: 1 }, ...JSON.parse(body) });
    if (method === 'PUT') Object.assign(notes[Number(url.split('/').at(-1))]!, JSON.parse(body));
    return JSON.stringify(url === '/user' ? { id: 1 } : url.includes('/notes') ? notes : events);
  });
  const root = repository(claims('a', 'b'), claims('b'));
  const addLabel = () => events.push({ id: events.length + 1, action: 'add', label: { name: 'accept-loss' } });
  const run = async (CI_MERGE_REQUEST_DIFF_BASE_SHA: string) => {
    const labels = { CI_MERGE_REQUEST_LABELS: events.length > 0 ? 'bug,accept-loss' : 'bug' };
    const env = { CI_API_V4_URL, OWNERGRAPH_GITLAB_TOKEN: 'token', CI_MERGE_REQUEST_DIFF_BASE_SHA, ...labels };
    return (await runGitLabJob(root, env)).status;
  };

  expect(await run('HEAD^')).toBe(1);
  expect(notes[1]?.body).toMatch(/blocked[^]*web\/a[^]*add the label/);
  addLabel();
  expect(await run('HEAD^')).toBe(0);
  commitClaims(root);
  expect(await run('HEAD^^')).toBe(1);
  expect(await run('HEAD^^')).toBe(1);
  addLabel();
  expect(await run('HEAD^^')).toBe(0);
  expect(notes).toMatchObject([{ body: 'Looks good.' }, { body: expect.stringContaining('passed') }]);
}, 120_000);

test('without a token, the job leaves its report, and the label accepts nothing', async () => {
  const job = await runGitLabJob(repository(claims('a'), claims()), { CI_MERGE_REQUEST_LABELS: 'accept-loss' });
  expect(job).toMatchObject({ status: 1, summary: expect.stringContaining('OWNERGRAPH_GITLAB_TOKEN') });
});
