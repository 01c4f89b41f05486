import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { fieldsOf, writersOf } from '../../model/managed-fields.js';
import type { Source } from '../../model/object.js';
import { sortedBy } from '../../model/order.js';
import { auditedRequestsOf, requestBehind, type AuditedRequest } from './audited-requests.js';
import { driftOf, overridingEditsOf, type Drift } from './drift.js';
import { whyNoWriters } from './mutation.js';
import { revertOf, type Revert } from './revert.js';
import { kindOfWriter, type WriterKind } from './writers.js';

export interface BlamedField {
  field: string;
  line: number;
  manager: string;
  operation: string;
  subresource: string | null;
  /** When this manager last changed anything in the object; Kubernetes keeps no time per field. */
  time: string | null;
  writer: WriterKind;
  /** Who sent that last change, if an audit log says. */
  user?: string;
  /** Present on a manual edit. */
  revert?: Revert;
}

export interface Blame {
  id: string;
  source: Source;
  fields: BlamedField[];
  drift: Drift;
  /** The newest requests for the object. Present when the input has an audit log. */
  requests?: AuditedRequest[];
  /** Why there are no writers to show. */
  note?: string;
}

/** `field` keeps only the fields whose path contains that text, with or without the keys of list items. */
export function blameOf(graph: Graph, object: Resource, field?: string): Blame {
  const isWanted = (name: string): boolean =>
    field === undefined || name.includes(field.replace(/^\./, '')) || name.replace(/\[[^\]"]*\]/g, '').includes(field);
  const edits = overridingEditsOf(object, graph);
  const writers = writersOf(object);
  const fields = writers.flatMap((writer) => {
    const edit = edits.find((each) => each.writer.path[2] === writer.path[2]);
    const { manager, operation, subresource = null, time = null } = writer;
    const kind = kindOfWriter(manager, object, graph);
    const user = requestBehind(writer, object, graph)?.client.user;
    return fieldsOf(object, writer)
      .filter(({ name, container }) => !container && isWanted(name))
      .map((held): BlamedField => {
        const revert = edit?.fields.some(({ name }) => name === held.name)
          ? revertOf({ writer, fields: [held] }, object, graph)
          : undefined;
        return {
          field: held.name,
          line: object.locator.lineOf(held.path ?? writer.path),
          manager,
          operation,
          subresource,
          time,
          writer: kind,
          user,
          revert,
        };
      });
  });
  const drift = driftOf(object, graph);
  const drifted = drift.fields.filter((each) => isWanted(each.field));
  return {
    id: object.id,
    source: object.source,
    fields: sortedBy(fields, (each) => `${each.field} ${each.manager}`),
    drift: { ...drift, fields: drifted },
    requests: graph.snapshot.audit && auditedRequestsOf(object, graph),
    note: writers.length === 0 ? whyNoWriters(object) : undefined,
  };
}
