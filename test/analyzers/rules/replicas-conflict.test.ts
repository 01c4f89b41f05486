import { describe, expect, it } from 'vitest';
import { replicasConflict } from '../../../src/analyzers/rules/replicas-conflict.js';
import { annotations, application } from '../../controllers/argocd/support.js';
import { kustomization, labels, WEB } from '../../controllers/flux/support.js';
import { cluster, helmRecord, object, writer } from '../../support/objects.js';

const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' };
const autoscaler = object('HorizontalPodAutoscaler.autoscaling/shop/web', {
  spec: { scaleTargetRef, minReplicas: 4, maxReplicas: 9 },
});

async function severities(...objects: object[]) {
  const { graph } = await cluster([autoscaler, ...objects]);
  return [...replicasConflict.check(graph)].map(({ severity = 'warning' }) => severity);
}

describe('under Flux', () => {
  const applied = (field: string, more = {}) =>
    object(WEB, {
      labels,
      spec: { replicas: 2 },
      writers: [writer('kustomize-controller', [field], { operation: 'Apply' })],
      ...more,
    });

  it('reports replicas that Flux applies', async () => {
    expect(await severities(kustomization(), applied('spec.replicas'))).toEqual(['warning']);
  });

  it('does not report replicas that Flux leaves out', async () => {
    expect(await severities(kustomization(), applied('spec.template'))).toEqual([]);
  });

  it('does not report an object that Flux only creates', async () => {
    const createOnly = { annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' } };
    expect(await severities(kustomization(), applied('spec.replicas', createOnly))).toEqual([]);
  });

  it.each([
    [1, []],
    [12, ['warning']],
  ])(
    'when the autoscaler holds the field and has raised it to its minimum %d times, gives %j',
    async (count, expected) => {
      const event = object('Event/shop/web.1', {
        involvedObject: { kind: 'HorizontalPodAutoscaler', namespace: 'shop', name: 'web' },
        reason: 'SuccessfulRescale',
        message: 'New size: 4; reason: Current number of replicas below Spec.MinReplicas',
        count,
      });
      expect(await severities(kustomization(), applied('spec.template'), event)).toEqual(expected);
    },
  );
});

describe('under Argo CD', () => {
  const ignoreDifferences = [{ group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/replicas'] }];
  const lastApplied = JSON.stringify({ kind: 'Deployment', spec: { replicas: 2 } });
  const web = object(WEB, {
    annotations: { ...annotations, 'kubectl.kubernetes.io/last-applied-configuration': lastApplied },
  });

  it.each([
    [{}, ['warning']],
    [{ ignoreDifferences }, ['note']],
    [{ ignoreDifferences, syncPolicy: { syncOptions: ['RespectIgnoreDifferences=true'] } }, []],
    [{ ignoreDifferences: [{ ...ignoreDifferences[0], name: 'other' }] }, ['warning']],
  ])('with %j gives %j', async (spec, expected) => {
    expect(await severities(application(spec), web)).toEqual(expected);
  });
});

it.each([
  ['{replicas: 2}', ['warning']],
  ['{}', []],
])('under Helm, with the spec %s in the stored manifest, gives %j', async (spec, expected) => {
  const manifest = `apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: ${spec}`;
  const web = object(WEB, { spec: { replicas: 4 }, writers: [writer('helm', ['spec.replicas'])] });
  expect(await severities(helmRecord('shop/web', 1, { manifest }), web)).toEqual(expected);
});
