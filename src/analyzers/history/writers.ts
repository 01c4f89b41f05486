// Tells the field managers of people's tools from those of controllers, and finds the edits that people made.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { getList, getRecord, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { fieldsOf, matchesName, writersOf, type HeldField, type Writer } from '../../model/managed-fields.js';
import { parseTime } from '../../model/time.js';
import { listed } from '../../model/words.js';

export type WriterKind = 'person' | 'controller' | 'unknown';

/** A capture has many managedFields entries but few distinct managers, so each name is classified once. */
const classifierOf = memoized((graph: Graph) => {
  const kinds = new Map<string, WriterKind>();
  return (manager: string): WriterKind => {
    let kind = kinds.get(manager);
    if (kind === undefined) {
      const isAmong = (list: 'tools' | 'managers'): boolean =>
        graph.controllers.some((controller) => matchesName(controller[list], manager));
      kind = isAmong('tools') ? 'person' : isAmong('managers') ? 'controller' : 'unknown';
      kinds.set(manager, kind);
    }
    return kind;
  };
});

/** A generic name, such as `manager`, counts as a controller only on the objects of a system that is known to use it. */
export function kindOfWriter(manager: string, object: Resource, graph: Graph): WriterKind {
  const kind = classifierOf(graph)(manager);
  if (kind !== 'unknown') return kind;
  const systems = systemsOver(object, graph);
  const isGeneric = graph.controllers.some(
    ({ system, genericManagers }) => systems.includes(system) && genericManagers?.includes(manager),
  );
  return isGeneric ? 'controller' : 'unknown';
}

/** The systems that own the object, nearest first, and then the one that reconciles its kind. */
export function systemsOver(object: Resource, graph: Graph): string[] {
  const own = graph.roleOf(object)?.system;
  return [...graph.chainOf(object).map(({ system }) => system), ...(own === undefined ? [] : [own])];
}

export interface Edit {
  readonly writer: Writer;
  readonly fields: readonly HeldField[];
}

/** What people's tools changed outside `status`, newest first. Creating the object and routine requests do not count. */
export function editsOf(object: Resource, graph: Graph): Edit[] {
  const classify = classifierOf(graph);
  const entries = getList(object.body, 'metadata', 'managedFields');
  if (!entries.some((entry) => classify(getString(entry, 'manager') ?? '') === 'person')) return [];
  return writersOf(object)
    .filter(({ manager, subresource }) => classify(manager) === 'person' && subresource !== 'status')
    .filter((writer) => !hasOnlyCreated(writer, object))
    .sort(newestFirst)
    .flatMap((writer) => {
      const isRoutine = (field: string): boolean => graph.controllers.some((each) => each.isRoutine?.(writer, field));
      const fields = fieldsOf(object, writer).filter(
        ({ container, name }) => !container && !/^status\b/.test(name) && !isRoutine(name),
      );
      return fields.length > 0 ? { writer, fields } : [];
    });
}

/** `spec.replicas, spec.paused and 3 more`. */
export function listFields({ fields }: Pick<Edit, 'fields'>): string {
  const names = fields.map(({ name }) => name);
  return listed(names, 2);
}

/** `kubectl scale` leaves no time, and is taken to be the newest. */
export function newestFirst(a: Writer, b: Writer): number {
  return (parseTime(b.time) ?? Number.MAX_VALUE) - (parseTime(a.time) ?? Number.MAX_VALUE);
}

/** The manager that last changed what the object asks for, as opposed to its status or a controller's bookkeeping. */
export function findLastWriter(object: Resource, graph: Graph): Writer | undefined {
  const writers = writersOf(object)
    .filter(({ subresource }) => subresource !== 'status')
    .sort(newestFirst);
  if (writers.length <= 1) return writers[0];
  const isPerson = ({ manager }: Writer): boolean => classifierOf(graph)(manager) === 'person';
  return writers.find((writer) => isPerson(writer) || holdsSpec(writer, object)) ?? writers[0];
}

/** Whether a program changed what the object asks for, after its creation. Kubernetes' own controllers do not count. */
export function isProgramsChange(writer: Writer, object: Resource, graph: Graph): boolean {
  const created = parseTime(getString(object.body, 'metadata', 'creationTimestamp')) ?? 0;
  const builtIn = graph.controllers.find(({ system }) => system === 'kubernetes')?.managers;
  // Controllers often fill in fields in the first seconds.
  const isLater = (parseTime(writer.time) ?? 0) - created > 5000;
  return isLater && !matchesName(builtIn, writer.manager) && holdsSpec(writer, object);
}

/**
 * Whether the manager holds a field outside `metadata` and `status`. Before Kubernetes 1.22, managedFields has no
 * `subresource`, so a write to the status can be recognised only by its fields.
 */
function holdsSpec(writer: Writer, { body }: Resource): boolean {
  const held = Object.keys(getRecord(body, ...writer.path, 'fieldsV1'));
  return held.some((key) => key !== 'f:metadata' && key !== 'f:status');
}

/** Whether a person's tool made the object, and did not just edit what a program had made. */
export function wasCreatedByPerson(object: Resource, graph: Graph): boolean {
  const writers = writersOf(object).filter(({ subresource }) => subresource === undefined);
  const isProgram = (writer: Writer): boolean => classifierOf(graph)(writer.manager) !== 'person';
  const created = parseTime(getString(object.body, 'metadata', 'creationTimestamp'));
  const isThereFirst = (writer: Writer): boolean =>
    created !== undefined && (parseTime(writer.time) ?? Infinity) <= created && holdsSpec(writer, object);
  const tools = writers.filter((writer) => !isProgram(writer) && !ONLY_EDITS.test(writer.manager));
  return tools.some(isThereFirst) || (tools.length > 0 && !writers.filter(isProgram).some(isThereFirst));
}

const ONLY_EDITS = /^kubectl-(edit|patch|set|label|annotate|rollout|scale)$/;

/** An entry's time is that of its latest change, so an entry as old as the object has done nothing but create it. */
function hasOnlyCreated(writer: Writer, object: Resource): boolean {
  const time = parseTime(writer.time);
  const created = parseTime(getString(object.body, 'metadata', 'creationTimestamp'));
  if (time === undefined || created === undefined || writer.subresource !== undefined) return false;
  if (ONLY_EDITS.test(writer.manager)) return false;
  const isFirst = writersOf(object).every(
    (other) => other.subresource !== undefined || (parseTime(other.time) ?? Infinity) >= time,
  );
  return isFirst && time - created <= 1000;
}
