// Objects that the input does not hold, but that its Events or its audit log name.
import type { Graph } from '../../graph/graph.js';
import { readRef } from '../../graph/object-index.js';
import { emptyResource, type Resource } from '../../graph/resource.js';
import { isAccepted, isDeletion, parseTargetKey } from '../../model/audit.js';
import { getField } from '../../model/json.js';
import { refOfTarget } from '../history/audit.js';

/** A placeholder for each such object of this name. */
export function findTracedObjects({ index, snapshot }: Graph, name: string): Resource[] {
  const fromEvents = index.events.flatMap((event) => {
    const ref = readRef(getField(event.body, 'involvedObject') ?? getField(event.body, 'regarding'), '');
    return ref?.name === name ? index.resolve(ref, event) : [];
  });
  const keys = snapshot.audit?.targets().filter((key) => key.endsWith(`/${name}`)) ?? [];
  const fromLog = keys.flatMap((key) => {
    const ref = refOfTarget(parseTargetKey(key), index.kinds);
    const writes = snapshot.audit?.writesTo(key) ?? [];
    const last = writes.at(-1);
    if (!last || ref.name !== name || index.find(ref)) return [];
    const place = { source: last.source, live: true };
    if (!writes.some((write) => isDeletion(write) && isAccepted(write)))
      return index.resolve(ref, emptyResource(ref, place, {}));
    return emptyResource(ref, place, { absence: { state: 'gone', why: 'the audit log records its deletion' } });
  });
  return [...new Map([...fromEvents, ...fromLog].map((object) => [object.id, object])).values()];
}
