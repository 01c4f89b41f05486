import { describe, expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';
import { WEB } from '../../support/writers.js';

describe('drift', () => {
  const drifted = async (applied, live, id = WEB) => {
    const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(applied) };
    return (await cluster([object(id, { annotations, ...live })]))
      .explain(id)
      .drift.fields.map(({ field, applied: was, live: now }) => `${field}: ${was} -> ${now}`);
  };

  it('is not what the server defaults, reorders or rewrites', async () => {
    const applied = {
      env: [
        { name: 'A', value: '' },
        { name: 'B', value: '1' },
      ],
      memory: '1024Mi',
      interval: '5m',
      paused: false,
      volumes: [],
      targetPort: 0,
    };
    const live = {
      env: [{ name: 'B', value: '1' }, { name: 'A' }],
      memory: '1Gi',
      interval: '5m0s',
      dnsPolicy: 'ClusterFirst',
      targetPort: 80,
    };
    expect(await drifted({ spec: applied }, { spec: live })).toEqual([]);
  });

  it('shows values, but not those that could be secrets', async () => {
    const spec = (value) => ({
      spec: {
        replicas: value.length,
        env: [
          { name: 'DB_PASSWORD', value },
          { name: 'MODE', value },
        ],
      },
    });
    expect(await drifted(spec('old'), spec('newer'))).toEqual([
      'spec.replicas: 3 -> 5',
      'spec.env[name=DB_PASSWORD].value: (hidden) -> (hidden)',
      'spec.env[name=MODE].value: old -> newer',
    ]);
    const variable = (value) => ({ spec: { env: [{ name: 'SENTRY', value }] } });
    expect(await drifted(variable('500'), variable('a1b2c3d4'))).toEqual([
      'spec.env[name=SENTRY].value: 500 -> (hidden)',
    ]);
    expect(
      await drifted(
        { stringData: { a: 'same', b: 'old' } },
        { data: { a: btoa('same'), b: btoa('new') } },
        'Secret/a/b',
      ),
    ).toEqual(['data.b: (hidden) -> (hidden)']);
  });
});
