// The objects that control the same external resource as another one does.
import type { ExternalResource } from '../../graph/external-resources.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { inOneCluster } from '../../graph/same-cluster.js';
import { memoized } from '../../model/lazy.js';
import { append } from '../../model/order.js';
import { REDACTED } from '../../model/redaction.js';
import { isPlaceholder } from '../../schema/fields.js';

export interface ExternalRival extends ExternalResource {
  readonly object: Resource;
}

/** Each kind is indexed when one of its objects is first asked about. */
const indexOf = memoized((graph: Graph) => {
  const types = new Map<string, Map<string, ExternalRival[]>>();
  return (type: string): Map<string, ExternalRival[]> => {
    let byIdentity = types.get(type);
    if (byIdentity) return byIdentity;
    types.set(type, (byIdentity = new Map<string, ExternalRival[]>()));
    for (const object of graph.index.ofType(type))
      for (const controlled of controlledBy(object, graph))
        append(byIdentity, controlled.identity, { ...controlled, object });
    return byIdentity;
  };
});

/** An identity with a variable or a redacted value in it is not known. */
function controlledBy(object: Resource, graph: Graph): ExternalResource[] {
  return graph
    .ask(object, 'controls', (hook) => hook(object, graph))
    .filter(({ identity }) => !isPlaceholder(identity) && !identity.includes(REDACTED));
}

export function externalRivalsOf(object: Resource, graph: Graph): ExternalRival[] {
  const isRival = ({ object: other }: ExternalRival): boolean =>
    other.id !== object.id && other.live === object.live && inOneCluster(object, other, graph.index) === 'yes';
  return controlledBy(object, graph).flatMap(
    ({ identity }) => indexOf(graph)(object.type).get(identity)?.filter(isRival) ?? [],
  );
}
