// What explain, trace and blame say of one object, without what its owners' details already hold.
import { fieldNamesOf, writersOf } from '../../model/managed-fields.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { compareText } from '../../model/order.js';
import type { BlamedField } from '../history/blame.js';
import { overridingEditsOf } from '../history/drift.js';
import { whyNoWriters } from '../history/mutation.js';
import { revertOf, type Revert } from '../history/revert.js';
import { kindOfWriter } from '../history/writers.js';
import { explain, type Explanation } from '../objects/explain.js';
import { originsOf, type OriginDetail } from '../objects/details.js';
import { variantOf } from '../objects/find.js';
import { hasPlacesOfOwner, placesToChange, type Place } from '../ownership/trace.js';

const MOST_CAUSES = 20;

/** One entry of managedFields. It names fields, and holds none of their values. */
export interface ManagedFields extends Pick<BlamedField, 'manager' | 'operation' | 'subresource' | 'time' | 'writer'> {
  /** The line of the entry. */
  line: number;
  /** A position in the report's list of field sets. Many objects have the same fields, so each set is stored once. */
  fields: number;
  /** The fields that were edited by hand, each with whether the edit will be reverted. */
  edits?: [field: string, revert: Revert][];
}

export interface ObjectDetails extends Omit<Explanation, 'chain' | 'neededBy' | 'health' | 'paused' | 'why'> {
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

/** The catalog's row has the rest. Without `changeAt`, the object is changed where its owner is. */
export type StoredDetails = Omit<ObjectDetails, 'id' | 'handle' | 'changeAt'> &
  Partial<Pick<ObjectDetails, 'changeAt'>>;

export function detailsOf(
  object: Resource,
  graph: Graph,
  fieldSetOf: (names: readonly string[]) => number,
): StoredDetails {
  const explanation = explain(graph, object);
  const { causes } = explanation;
  const writers = managedFieldsOf(object, graph, fieldSetOf);
  // The page finds these in the catalog, and does not show what depends on an object.
  return Object.assign(explanation, {
    id: undefined,
    health: undefined,
    paused: undefined,
    why: undefined,
    chain: undefined,
    neededBy: undefined,
    causes: causes.slice(0, MOST_CAUSES),
    moreCauses: Math.max(0, causes.length - MOST_CAUSES),
    variant: !object.absence && graph.index.hasCopies(object.id) ? variantOf(object, graph) : undefined,
    absence: object.absence?.why,
    origins: originsOf(object, graph),
    changeAt: hasPlacesOfOwner(object, graph) ? undefined : placesToChange(object, graph),
    writers,
    noWriters: writers.length === 0 ? whyNoWriters(object) : undefined,
  });
}

function managedFieldsOf(
  object: Resource,
  graph: Graph,
  fieldSetOf: (names: readonly string[]) => number,
): ManagedFields[] {
  const edits = overridingEditsOf(object, graph);
  const entries = writersOf(object).map((writer): ManagedFields => {
    const { manager, operation, subresource = null, time = null, path } = writer;
    const edited = edits.find((edit) => edit.writer.path[2] === path[2])?.fields;
    return {
      manager,
      operation,
      subresource,
      time,
      writer: kindOfWriter(manager, object, graph),
      line: object.locator.lineOf(path),
      fields: fieldSetOf(fieldNamesOf(object, writer)),
      edits: edited?.map((field) => [field.name, revertOf({ writer, fields: [field] }, object, graph)]),
    };
  });
  const rank = ({ edits: own, subresource }: ManagedFields): number => (own ? 0 : subresource === 'status' ? 2 : 1);
  return entries.sort(
    (a, b) => rank(a) - rank(b) || compareText(a.time ?? '', b.time ?? '') || compareText(a.manager, b.manager),
  );
}
