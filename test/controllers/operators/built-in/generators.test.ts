import { describe, expect, it } from 'vitest';
import { cluster, object, reference } from '../../../support/objects.js';

// pkg/policy/generate.go and pkg/background/generate/cleanup.go
describe('kyverno', () => {
  const [POLICY, MADE, TRIGGER] = [
    'ClusterPolicy.kyverno.io/defaults',
    'Secret/shop/pull',
    'ConfigMap/shop/wants-pull',
  ];
  const SOURCE = 'Secret/base/pull';
  const trigger = object(TRIGGER);
  const labels = {
    'policy-name': 'defaults',
    'policy-namespace': '',
    'rule-name': 'pull',
    'trigger-kind': 'ConfigMap',
    'trigger-group': '',
    'trigger-uid': trigger.metadata.uid,
    'source-kind': 'Secret',
    'source-namespace': 'base',
    'source-name': 'pull',
  };
  const load = (generate: object) =>
    cluster([
      object(POLICY, {
        spec: {
          rules: [
            { name: 'other', generate: { synchronize: true } },
            { name: 'pull', generate },
          ],
        },
      }),
      trigger,
      object(SOURCE),
      object(MADE, {
        labels: Object.fromEntries(Object.entries(labels).map(([key, value]) => [`generate.kyverno.io/${key}`, value])),
      }),
    ]);

  it.each([
    [{ synchronize: true }, [POLICY, TRIGGER, SOURCE]],
    [{ synchronize: true, orphanDownstreamOnPolicyDelete: true }, [TRIGGER, SOURCE]],
    [{}, []],
  ])('with %j, deletes what it made together with %j', async (generate, inputs) => {
    const { effects, owner } = await load(generate);
    expect([POLICY, TRIGGER, SOURCE].filter((id) => effects(id)[MADE]?.match(/deleted|recreated/))).toEqual(inputs);
    expect(owner(MADE)).toBe(`kyverno ${POLICY}`);
  });

  it('brings back only what is synchronized, and not after its trigger is gone', async () => {
    const { effects } = await load({ synchronize: true });
    expect(effects(MADE)[MADE]).toBe('recreated');
    expect(effects(TRIGGER)[MADE]).toBe('deleted');
    expect((await load({})).effects(MADE)[MADE]).toBe('deleted');
  });
});

describe('eck', () => {
  it("deletes a Kibana's Secrets, also the user that the Elasticsearch owns", async () => {
    const [KIBANA, SEARCH] = [
      'Kibana.kibana.k8s.elastic.co/ui/kb',
      'Elasticsearch.elasticsearch.k8s.elastic.co/es/main',
    ];
    const user = (name: string) =>
      object(`Secret/es/${name}-user`, {
        owners: [reference(SEARCH)],
        labels: {
          'elasticsearch.k8s.elastic.co/cluster-namespace': 'es',
          'kibanaassociation.k8s.elastic.co/name': name,
          'kibanaassociation.k8s.elastic.co/namespace': 'ui',
        },
      });
    const owner = Object.entries({ kind: 'Kibana', name: 'kb', namespace: 'ui' });
    const labels = Object.fromEntries(owner.map(([key, value]) => [`eck.k8s.elastic.co/owner-${key}`, value]));
    const { effects } = await cluster([
      object(KIBANA),
      object(SEARCH),
      user('kb'),
      user('other'),
      object('Secret/ui/public', { labels }),
    ]);
    expect(effects(KIBANA)).toEqual({
      [KIBANA]: 'deleted',
      'Secret/es/kb-user': 'deleted',
      'Secret/ui/public': 'deleted',
    });
  });
});
