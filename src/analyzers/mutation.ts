import type { Graph } from '../graph/graph.js';
import type { Resource } from '../graph/resource.js';
import { matchesName, writersOf } from '../model/managed-fields.js';
import { listed } from '../model/words.js';
import { editsOf, kindOfWriter, systemsOver } from './writers.js';

export interface Mutation {
  cause: 'controller-drift' | 'manual-edit' | 'unknown';
  manager: string | null;
  /** The grounds, as a sentence. */
  why: string;
}

const CAPTURE_WRITERS = 'Capture it again with kubectl get --show-managed-fields.';

export function mutationOf(node: Resource, graph: Graph): Mutation {
  const all = writersOf(node);
  if (all.length === 0) return { cause: 'unknown', manager: null, why: whyNoWriters(node) };
  const owned = graph.ownerOf(node) !== undefined;
  const [edit] = owned ? editsOf(node, graph) : [];
  if (edit) {
    return {
      cause: 'manual-edit',
      manager: edit.writer.manager,
      why: `It holds ${listed(
        edit.fields.map(({ name }) => name),
        2,
      )}.`,
    };
  }
  const names = all.filter(({ subresource }) => subresource !== 'status').map(({ manager }) => manager);
  const ofKind = (kind: string): string[] => names.filter((name) => kindOfWriter(name, node, graph) === kind);
  const [stranger] = ofKind('unknown');
  if (stranger !== undefined)
    return { cause: 'unknown', manager: stranger, why: 'That manager is neither a known controller nor a known tool.' };
  const [person] = ofKind('person');
  const manager = mainAmong(ofKind('controller'), node, graph);
  if (manager === undefined || (!owned && person !== undefined)) {
    const why = owned
      ? 'No controller has written it since it was created.'
      : 'It has no owner, so a change by hand overrides nobody.';
    return { cause: 'unknown', manager: person ?? null, why };
  }
  return { cause: 'controller-drift', manager, why: 'Only known controllers have changed it.' };
}

export function whyNoWriters(node: Resource): string {
  if (node.absence) return 'It is not in the input.';
  if (node.derived) return 'It is not an API object, so it has no managedFields.';
  return node.live
    ? `It has no managedFields. ${CAPTURE_WRITERS}`
    : 'A manifest has no managedFields; a capture made with --show-managed-fields has.';
}

function mainAmong(names: readonly string[], node: Resource, graph: Graph): string | undefined {
  const patterns = systemsOver(node, graph).flatMap((system) => {
    const controller = graph.controllers.find((each) => each.system === system);
    return [...(controller?.managers ?? []), ...(controller?.genericManagers ?? [])];
  });
  return patterns.flatMap((pattern) => names.filter((name) => matchesName([pattern], name)))[0] ?? names[0];
}
