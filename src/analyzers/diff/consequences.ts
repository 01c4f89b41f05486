// Asks every controller what each added or changed object sets off.
import type { Consequence, UpdateError, Update } from '../../graph/change-facts.js';
import type { Reason } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Report, RuleInfo } from '../../graph/rule.js';
import { nameOf } from '../../model/words.js';
import type { Difference } from './changes.js';
import type { Comparison } from './comparison.js';
import type { PruneCandidate } from './prune-candidates.js';
import { breakingDefinition, ineffectiveChange, refusedUpdate } from './rules.js';
import type { Copy } from './side.js';

export interface Consequences {
  readonly plans: Map<Difference, string | null>;
  readonly reports: [RuleInfo, Report][];
  readonly departures: PruneCandidate[];
  readonly caveats: string[];
}

export function consequencesOf(comparison: Comparison): Consequences {
  const found: Consequences = { plans: new Map(), reports: [], departures: [], caveats: [] };
  const { graph } = comparison.next;
  for (const difference of comparison.differences) {
    const { after: copy, change, fields } = difference;
    if (!copy || (change === 'moved' && fields.length === 0)) continue;
    const edit = { ...comparison.editOf(difference), after: copy.node };
    const merge = comparison.mergeFor(difference.before ?? copy);
    if (isNeverUpdated(edit, copy, graph, merge.cluster)) continue;
    for (const consequence of graph.ask(edit.after, (kind) => kind.onUpdate?.(edit, merge))) {
      if (consequence.is === 'starts') found.plans.set(difference, consequence.plan);
      // Between two captures the change has been made, so there is nothing left to refuse or foresee.
      else if (!copy.node.live) record(consequence, edit, copy, comparison, found);
    }
  }
  return found;
}

function isNeverUpdated(
  { before, after, live }: Update,
  { runs }: Copy,
  graph: Graph,
  cluster: Graph | undefined,
): boolean {
  if (!before && !live) return false;
  if (graph.isHook(after)) return true;
  const exempt = runs.length > 0 && runs.every(({ delivery }) => delivery.reconcilePolicy(after).reverts === 'never');
  return exempt && (!live || cluster?.ownerOf(live)?.reconcilePolicy?.reverts === 'never');
}

function record(
  consequence: Exclude<Consequence, { is: 'starts' }>,
  edit: Update,
  copy: Copy,
  { next, captured }: Comparison,
  found: Consequences,
): void {
  const { after, live } = edit;
  if (consequence.is === 'caveat') {
    found.caveats.push(consequence.text);
    return;
  }
  if (consequence.is === 'reinstall') return;
  const deployer = copy.runs[0]?.deployer ?? (live && captured.graph?.ownerOf(live)?.owner);
  if (consequence.is === 'drop') {
    const { proof, fate, because } = consequence;
    const path = proof?.object === after ? proof.path : undefined;
    const running = deployer && captured.graph?.index.get(deployer.id);
    const held = fate === 'deleted' && running && captured.graph?.pauseOf(running);
    const wait = held && { fate: 'maybe' as const, because: `${because}, once ${nameOf(running)} is resumed` };
    found.departures.push({ ...consequence, origin: after, path, ...(wait || {}) });
    return;
  }
  const forced = consequence.is === 'immutable' && deployer ? forcing(after, deployer, next.graph) : undefined;
  if (!forced) found.reports.push(reportOf(consequence, after));
  else {
    const node = live ?? after;
    const via = live && captured.graph?.ownerOf(live)?.owner;
    found.departures.push({
      ...forced,
      fate: 'deleted',
      node,
      via,
      origin: after,
      path: consequence.path,
      returns: true,
    });
  }
}

function forcing(object: Resource, deployer: Resource, graph: Graph): Reason | undefined {
  return graph.askDeployers((system) => system.forcing?.(object, deployer));
}

function reportOf({ is, message, ...rest }: UpdateError, object: Resource): [RuleInfo, Report] {
  if (is === 'refused' || is === 'immutable') {
    return [
      refusedUpdate,
      { ...rest, object, message: `The change to ${nameOf(object)} will be refused: ${message}.` },
    ];
  }
  const rule = is === 'breaking' ? breakingDefinition : ineffectiveChange;
  return [rule, { ...rest, object, message: `${nameOf(object)}: ${message}.` }];
}
