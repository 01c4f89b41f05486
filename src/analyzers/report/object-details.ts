// What explain, trace and blame say of one object, without what its owners' dossiers already hold.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { groupBy, sortedBy } from '../../model/order.js';
import { blameOf, type BlamedField } from '../blame.js';
import { explain, type Explanation } from '../explain.js';
import { originsOf, type OriginDetail } from '../facts.js';
import { handleOf } from '../find.js';
import { placesToChange, type Place } from '../trace.js';

const MOST_CAUSES = 20;

/** One entry of managedFields. It names fields, and holds none of their values. */
export interface Writing extends Pick<BlamedField, 'manager' | 'operation' | 'subresource' | 'time' | 'writer'> {
  /** Lines count from the object's first, so that objects of one shape compress together. */
  fields: [field: string, offset: number, revert?: BlamedField['revert']][];
}

export interface ObjectDetails extends Omit<Explanation, 'chain'> {
  /** How many more `causes` there are. */
  moreCauses: number;
  /** The shortest argument that names it on the command line. */
  handle: string;
  /** Why it counts as gone, or only as not captured. */
  absence?: string;
  origins: OriginDetail[];
  changeAt: Place[];
  /** Manual edits first, and writers of the status last. */
  writings: Writing[];
  /** Why there are no writers to show. */
  noWriters?: string;
}

export function dossierOf(node: Resource, graph: Graph): ObjectDetails {
  const explanation: Omit<Explanation, 'chain'> & Partial<Explanation> = explain(graph, node);
  delete explanation.chain;
  const { fields, note } = blameOf(graph, node);
  return {
    ...explanation,
    causes: explanation.causes.slice(0, MOST_CAUSES),
    moreCauses: Math.max(0, explanation.causes.length - MOST_CAUSES),
    handle: handleOf(node, graph),
    absence: node.absence?.why,
    origins: originsOf(node, graph),
    changeAt: placesToChange(node, graph),
    writings: writingsOf(fields, node.source.line),
    noWriters: note,
  };
}

function writingsOf(blamed: readonly BlamedField[], start: number): Writing[] {
  const groups = groupBy(
    blamed,
    (each) => `${each.manager} ${each.operation} ${each.subresource ?? ''} ${each.time ?? ''}`,
  );
  const writings = [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map(({ manager, operation, subresource, time, writer }): Writing => ({
      ...{ manager, operation, subresource, time, writer },
      fields: group.map(({ field, line, revert }) => (revert ? [field, line - start, revert] : [field, line - start])),
    })),
  );
  const rank = ({ fields, subresource }: Writing): number =>
    fields.some(([, , revert]) => revert) ? 0 : subresource === 'status' ? 2 : 1;
  return sortedBy(writings, (each) => `${rank(each)} ${each.time ?? ''} ${each.manager}`);
}
