import { expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';

it.each(['Provider', 'Function', 'Configuration'])(
  'tells a %s that cannot be fetched from one that is being unpacked',
  async (kind) => {
    const id = `${kind}.pkg.crossplane.io/dns`;
    const healthWith = async (message) => {
      const conditions = [{ type: 'Installed', status: 'False', reason: 'UnpackingPackage', message }];
      const { graph, node } = await cluster([object(id, { status: { conditions } })]);
      return graph.healthOf(node(id)).status;
    };
    expect(await healthWith('cannot unpack package: 404 Not Found')).toBe('degraded');
    expect(await healthWith(undefined)).toBe('progressing');
  },
);
