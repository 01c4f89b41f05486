// What explain, trace and blame say of one object, without what its owners' details already hold.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { groupBy, sortedBy } from '../../model/order.js';
import { blameOf, type BlamedField } from '../blame.js';
import { explain, type Explanation } from '../explain.js';
import { originsOf, type OriginDetail } from '../facts.js';
import { handleOf, variantOf } from '../find.js';
import { placesToChange, type Place } from '../trace.js';

const MOST_CAUSES = 20;

/** One entry of managedFields. It names fields, and holds none of their values. */
export interface ManagedFields extends Pick<BlamedField, 'manager' | 'operation' | 'subresource' | 'time' | 'writer'> {
  /** Lines count from the object's first, so that objects of one shape compress together. */
  fields: [field: string, offset: number, revert?: BlamedField['revert']][];
}

export interface ObjectDetails extends Omit<Explanation, 'chain' | 'neededBy'> {
  /** What tells it from other manifests with the same id. */
  variant?: string;
  /** How many more `causes` there are. */
  moreCauses: number;
  /** The shortest argument that names it on the command line. */
  handle: string;
  /** Why it counts as gone, or only as not captured. */
  absence?: string;
  origins: OriginDetail[];
  changeAt: Place[];
  /** Manual edits first, and writers of the status last. */
  writers: ManagedFields[];
  /** Why there are no writers to show. */
  noWriters?: string;
}

export function detailsOf(node: Resource, graph: Graph): ObjectDetails {
  // The page finds the chain in the catalog, and does not show what depends on an object.
  const explanation = { ...explain(graph, node), chain: undefined, neededBy: undefined };
  const { fields, note } = blameOf(graph, node);
  return {
    ...explanation,
    causes: explanation.causes.slice(0, MOST_CAUSES),
    moreCauses: Math.max(0, explanation.causes.length - MOST_CAUSES),
    handle: handleOf(node, graph),
    variant: !node.absence && graph.index.copiesOf(node.id).length > 1 ? variantOf(node, graph) : undefined,
    absence: node.absence?.why,
    origins: originsOf(node, graph),
    changeAt: placesToChange(node, graph),
    writers: managedFieldsOf(fields, node.source.line),
    noWriters: note,
  };
}

function managedFieldsOf(blamed: readonly BlamedField[], start: number): ManagedFields[] {
  const groups = groupBy(
    blamed,
    (each) => `${each.manager} ${each.operation} ${each.subresource ?? ''} ${each.time ?? ''}`,
  );
  const writers = [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map(({ manager, operation, subresource, time, writer }): ManagedFields => ({
      manager,
      operation,
      subresource,
      time,
      writer,
      fields: group.map(({ field, line, revert }) => (revert ? [field, line - start, revert] : [field, line - start])),
    })),
  );
  const rank = ({ fields, subresource }: ManagedFields): number =>
    fields.some(([, , revert]) => revert) ? 0 : subresource === 'status' ? 2 : 1;
  return sortedBy(writers, (each) => `${rank(each)} ${each.time ?? ''} ${each.manager}`);
}
