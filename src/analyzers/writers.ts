// Who a field manager is, as far as that is known.
import type { Graph } from '../graph/graph.js';
import type { Resource } from '../graph/resource.js';
import { getList, getString } from '../model/json.js';
import { memoized } from '../model/lazy.js';
import { fieldsOf, matchesName, writersOf, type HeldField, type Writer } from '../model/managed-fields.js';
import { parseTime } from '../model/time.js';

export type WriterKind = 'person' | 'controller' | 'unknown';

/** The few distinct names are judged once, since every object has several writers. */
const judged = memoized((graph: Graph) => {
  const kinds = new Map<string, WriterKind>();
  return (manager: string): WriterKind => {
    let kind = kinds.get(manager);
    if (kind === undefined) {
      const among = (list: 'tools' | 'managers'): boolean =>
        graph.controllers.some((controller) => matchesName(controller[list], manager));
      kinds.set(manager, (kind = among('tools') ? 'person' : among('managers') ? 'controller' : 'unknown'));
    }
    return kind;
  };
});

/** A generic name, such as `manager`, is a controller's only under a system that is known to use it. */
export function kindOfWriter(manager: string, node: Resource, graph: Graph): WriterKind {
  const kind = judged(graph)(manager);
  if (kind !== 'unknown') return kind;
  const systems = systemsOver(node, graph);
  return graph.controllers.some(
    ({ system, genericManagers }) => systems.includes(system) && genericManagers?.includes(manager),
  )
    ? 'controller'
    : kind;
}

/** Nearest first. */
export function systemsOver(node: Resource, graph: Graph): string[] {
  const own = graph.roleOf(node)?.system;
  return [...graph.chainOf(node).map(({ system }) => system), ...(own === undefined ? [] : [own])];
}

export interface Edit {
  readonly writer: Writer;
  readonly fields: readonly HeldField[];
}

/** What people's tools hold outside `status`, apart from creating the object and from routine requests. Newest first. */
export function editsOf(node: Resource, graph: Graph): Edit[] {
  const isPerson = judged(graph);
  if (
    !getList(node.body, 'metadata', 'managedFields').some(
      (entry) => isPerson(getString(entry, 'manager') ?? '') === 'person',
    )
  )
    return [];
  return writersOf(node)
    .filter(
      (writer) => isPerson(writer.manager) === 'person' && writer.subresource !== 'status' && !created(writer, node),
    )
    .flatMap((writer) => {
      const held = fieldsOf(node, writer).filter(({ container }) => !container);
      const fields = held.filter(
        ({ name }) => !/^status\b/.test(name) && !graph.controllers.some((each) => each.isRoutine?.(writer, name)),
      );
      return fields.length > 0 ? { writer, fields } : [];
    })
    .sort((a, b) => (parseTime(b.writer.time) ?? Infinity) - (parseTime(a.writer.time) ?? Infinity) || 0);
}

/** An entry's time is that of its latest change, so one that equals the creation has only created. */
function created(writer: Writer, node: Resource): boolean {
  const [time, birth] = [parseTime(writer.time), parseTime(getString(node.body, 'metadata', 'creationTimestamp'))];
  const first = writersOf(node).every(
    (other) => other.subresource !== undefined || (parseTime(other.time) ?? Infinity) >= (time ?? 0),
  );
  const creator = !/^kubectl-(edit|patch|set|label|annotate|rollout|scale)$/.test(writer.manager);
  return (
    writer.subresource === undefined &&
    creator &&
    first &&
    time !== undefined &&
    birth !== undefined &&
    time - birth <= 1000
  );
}
