import type { Resource } from '../../../graph/resource.js';
import type { Rule } from '../../../graph/rule.js';
import { getString } from '../../../model/json.js';
import { append } from '../../../model/order.js';
import { nameOf } from '../../../model/words.js';
import { rivalOf } from '../../../graph/same-cluster.js';

const REF = ['spec', 'writeConnectionSecretToRef'];

export const crossplaneSharedConnectionSecret: Rule = {
  id: 'crossplane-shared-connection-secret',
  severity: 'error',
  summary: 'Two resources write their connection details to one Secret',
  description:
    'The first to write the Secret controls it. The other stays `Synced=False`, and its details are published nowhere.',
  remedy: 'Give each resource a Secret of its own.',
  *check({ index }) {
    const writers = new Map<string, Resource[]>();
    for (const object of index.objects) {
      const name = object.live ? undefined : getString(object.body, ...REF, 'name');
      if (name === undefined) continue;
      const secret = `${getString(object.body, ...REF, 'namespace') ?? object.namespace}/${name}`;
      const rival = rivalOf(object, writers.get(secret) ?? [], index);
      append(writers, secret, object);
      if (!rival) continue;
      const message = `${nameOf(rival.other)} also writes the Secret ${secret.replace(/^\//, '')}`;
      yield { object, path: [...REF, 'name'], related: [rival.other], severity: rival.severity, message };
    }
  },
};
