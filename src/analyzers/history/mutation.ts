// Who last changed an object: a person, or only its controllers.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { matchesName, writersOf, type Writer } from '../../model/managed-fields.js';
import { overridingEditsOf } from './drift.js';
import { findLastWriter, kindOfWriter, listFields, newestFirst, systemsOver, type WriterKind } from './writers.js';

export interface Mutation {
  cause: 'controller-drift' | 'manual-edit' | 'unknown';
  manager: string | null;
  /** The reason for the verdict, as a sentence. */
  why: string;
  /** The manager that last changed anything but the status and a controller's own metadata. */
  lastWriter?: { manager: string; time: string | null };
}

export function mutationOf(object: Resource, graph: Graph): Mutation {
  const writers = writersOf(object);
  if (writers.length === 0) return { cause: 'unknown', manager: null, why: whyNoWriters(object) };
  const last = findLastWriter(object, graph);
  const { cause, manager, why } = findCause(object, writers, graph);
  return { cause, manager, why, lastWriter: last && { manager: last.manager, time: last.time ?? null } };
}

function findCause(object: Resource, all: readonly Writer[], graph: Graph): Mutation {
  const [edit] = overridingEditsOf(object, graph);
  if (edit) return { cause: 'manual-edit', manager: edit.writer.manager, why: `It changed ${listFields(edit)}.` };

  const managers = all
    .filter(({ subresource }) => subresource !== 'status')
    .sort(newestFirst)
    .map(({ manager }) => manager);
  const kinds = managers.map((manager) => kindOfWriter(manager, object, graph));
  const managersOf = (kind: WriterKind): string[] => managers.filter((_, position) => kinds[position] === kind);
  const [person] = managersOf('person');
  const [unrecognised] = managersOf('unknown');
  const owned = graph.ownerOf(object) !== undefined;
  if (!owned && (person ?? unrecognised) !== undefined) {
    const manager = findLastWriter(object, graph)?.manager ?? null;
    return { cause: 'unknown', manager, why: 'It has no owner, so nothing reverts a change to it.' };
  }
  if (unrecognised !== undefined)
    return { cause: 'unknown', manager: unrecognised, why: 'That manager is not a known controller or tool.' };
  const controller = findMainController(managersOf('controller'), object, graph);
  if (controller === undefined)
    return { cause: 'unknown', manager: person ?? null, why: 'No controller has written it since it was created.' };
  return { cause: 'controller-drift', manager: controller, why: 'Only known controllers have changed it.' };
}

export function whyNoWriters(object: Resource): string {
  if (object.absence) return 'It is not in the input.';
  if (object.derived) return 'It is not an API object, so it has no managedFields.';
  return object.live
    ? 'It has no managedFields. Capture it again with kubectl get --show-managed-fields.'
    : 'A manifest has no managedFields. A capture made with --show-managed-fields has them.';
}

/** The manager of the nearest system that owns the object, if it is among them. */
function findMainController(managers: readonly string[], object: Resource, graph: Graph): string | undefined {
  if (managers.length <= 1) return managers[0];
  for (const system of systemsOver(object, graph)) {
    const controller = graph.controllerOf(system);
    for (const pattern of [...(controller?.managers ?? []), ...(controller?.genericManagers ?? [])]) {
      const found = managers.find((name) => matchesName([pattern], name));
      if (found !== undefined) return found;
    }
  }
  return managers[0];
}
