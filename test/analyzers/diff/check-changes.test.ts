import { describe, expect, test } from 'vitest';
import { configMap, flux, manifest, type Files } from '../../manifests/support.js';
import { capture, diffFiles } from './support.js';

const BROKEN = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a\n';
const TREE: Files = {
  'clusters/a/all.yaml': [flux('root', './clusters/a'), flux('web', './web')],
  'web/other.yaml': configMap('web/other'),
};
const rules = (findings: { rule: string }[]) => findings.map(({ rule }) => rule);

describe('a file that cannot be read', () => {
  test.each<[string, Files, Files, string[]]>([
    ['blocks the merge that breaks it', {}, { 'web/a.yaml': BROKEN }, ['unreadable-input']],
    ['does not block another merge', { 'web/a.yaml': BROKEN }, { 'web/b.yaml': configMap('web/b') }, []],
    ['does not block its repair', { 'web/a.yaml': BROKEN }, { 'web/a.yaml': configMap('web/a') }, []],
    ['does not block if no deployer reads it', {}, { 'notes/a.yaml': BROKEN }, []],
  ])('%s', async (_, before, edits, expected) => {
    const { findings } = await diffFiles({ ...TREE, ...before }, edits);
    expect(rules(findings.filter(({ severity }) => severity === 'error'))).toEqual(expected);
  });
});

describe('the findings of check', () => {
  const twice = [configMap('web/a'), configMap('web/a')];

  test('are listed when they are new, and count only with check', async () => {
    const listed = await diffFiles(TREE, { 'web/a.yaml': twice });
    expect(rules(listed.introduced)).toEqual(['duplicate-object']);
    expect(rules(listed.findings)).not.toContain('duplicate-object');
    const counted = await diffFiles(TREE, { 'web/a.yaml': twice }, undefined, { check: true });
    expect(rules(counted.findings)).toContain('duplicate-object');
  });

  test('are not new when their file moves', async () => {
    const result = await diffFiles({ 'a.yaml': twice }, { 'a.yaml': undefined, 'web/b.yaml': twice });
    expect(result).toMatchObject({ introduced: [], resolved: [] });
  });

  test('are listed when they are resolved', async () => {
    const { resolved } = await diffFiles({ 'a.yaml': twice }, { 'a.yaml': configMap('web/a') });
    expect(rules(resolved)).toEqual(['duplicate-object']);
  });
});

describe('two captures', () => {
  const pod = (image: string, password: string, status: object) =>
    capture([
      manifest('v1', 'Pod', 'web/api', {
        spec: { containers: [{ name: 'main', image, env: [{ name: 'PASSWORD', value: password }] }] },
        status: { phase: 'Running', ...status },
      }),
    ]);
  const ready = pod('api:1', 'CANARY-old', { conditions: [{ type: 'Ready', status: 'True' }] });
  const crashing = pod('api:2', 'CANARY-new', {
    conditions: [{ type: 'Ready', status: 'False' }],
    containerStatuses: [{ name: 'main', restartCount: 9, state: { waiting: { reason: 'CrashLoopBackOff' } } }],
  });
  const compare = (before: object, after: object, options = {}) =>
    diffFiles({ 'cluster.yaml': before }, { 'cluster.yaml': after }, undefined, options);

  test('show a new failure', async () => {
    expect(await compare(ready, crashing)).toMatchObject({
      compared: 'captures',
      introduced: [{ object: 'Pod/web/api' }],
      resolved: [],
      health: [{ id: 'Pod/web/api', from: 'healthy', to: 'degraded' }],
    });
  });

  test('show a recovery, and not a failure that goes on', async () => {
    expect(await compare(crashing, ready)).toMatchObject({ introduced: [], resolved: [{ object: 'Pod/web/api' }] });
    expect(await compare(crashing, crashing)).toMatchObject({ introduced: [], resolved: [], health: [] });
  });

  test('give masked values only when asked', async () => {
    expect(JSON.stringify((await compare(ready, crashing)).changes)).not.toContain('api:2');
    const { changes } = await compare(ready, crashing, { values: true });
    expect(changes[0]?.values).toContainEqual({
      field: 'spec.containers[name=main].image',
      before: 'api:1',
      after: 'api:2',
    });
    expect(JSON.stringify(changes)).not.toContain('CANARY');
  });
});

test('a dependency that the merge leaves dangling is a warning, and an error with check', async () => {
  const edits = {
    'clusters/a/all.yaml': [flux('root', './clusters/a'), flux('web', './web', { dependsOn: [{ name: 'gone' }] })],
  };
  const found = 'broken-dependency Kustomization/flux-system/web';
  expect((await diffFiles(TREE, edits)).found).toEqual([`warning ${found}`]);
  expect((await diffFiles(TREE, edits, undefined, { check: true })).found).toEqual([`error ${found}`]);
});
