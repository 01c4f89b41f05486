import { provenanceOf } from '../analyzers/capture/provenance.js';
import { unique } from '../model/order.js';
import type { Envelope } from '../reporters/json.js';
import type { OwnerGraph } from './owner-graph.js';

/** What JSON and SARIF say about the inputs beside the answer. A `cluster` capture comes last, and only once. */
export function envelopeOf(inputs: readonly OwnerGraph[]): Omit<Envelope, 'schemaVersion'> {
  const graphs = unique([...inputs, ...inputs.flatMap(({ cluster }) => cluster ?? [])]).map(({ graph }) => graph);
  return { provenance: provenanceOf(graphs), diagnostics: graphs.flatMap(({ snapshot }) => snapshot.diagnostics) };
}
