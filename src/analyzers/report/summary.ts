// What a report says of the capture as a whole.
import type { Graph } from '../../graph/graph.js';
import { sortedBy } from '../../model/order.js';
import type { Diagnostic } from '../../model/snapshot.js';
import type { Finding } from '../check/findings.js';
import { check } from '../check/index.js';
import type { Policy, Verdict } from '../check/policy.js';
import { doubtsAbout } from '../deletion/impact.js';
import { diagnosisOf, type Diagnosis } from '../diagnosis/doctor.js';

export interface Summary {
  diagnosis: Diagnosis;
  notes: Finding[];
  waived: Verdict['waived'];
  /** The rules whose severity the config changes. */
  overrides: [rule: string, severity: string][];
  diagnostics: Diagnostic[];
  events: number;
  /** How prose spells each system, in the order that settles equal evidence. */
  titles: [system: string, title: string][];
  /** What `impact` says of the input itself, whichever live object or manifest is deleted. */
  doubts: { live: string[]; manifest: string[] };
}

export function summaryOf(graph: Graph, policy: Policy = {}): Summary {
  const verdict = check(graph, policy);
  const diagnosis = diagnosisOf(graph, verdict);
  const { capture } = diagnosis;
  capture.inputs = sortedBy(capture.inputs, ({ path }) => path);
  // A folder's hash covers only what was read, so other files in it, such as an earlier report, must leave no trace.
  if (capture.inputs.some(({ directory }) => directory)) capture.passedOver = 0;
  const { findings, waived } = verdict;
  return {
    diagnosis,
    notes: findings.filter(({ severity }) => severity === 'note'),
    waived,
    overrides: sortedBy(Object.entries(policy.rules ?? {}), ([rule]) => rule).flatMap(([rule, severity]) =>
      severity ? [[rule, severity]] : [],
    ),
    diagnostics: [...graph.snapshot.diagnostics],
    events: graph.index.events.length,
    titles: graph.controllers.map(({ system, title }) => [system, title]),
    doubts: { live: doubtsAbout(graph, true), manifest: doubtsAbout(graph, false) },
  };
}
