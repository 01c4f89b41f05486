import { finalizer, type DeletionFact } from '../../graph/deletion-facts.js';
import { proof } from '../../model/evidence.js';
import { dependency, type Dependency } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { groupOf } from '../../model/id.js';
import { getString } from '../../model/json.js';
import { kubectlTarget, nameOf } from '../../model/words.js';
import { ROOT } from './names.js';

const PROTECTED = 'protected object';
const USER = 'user';

/** Crossplane resolves a selector into `resourceRef`, so that field is enough on a live Usage. */
export function usageNeeds(usage: Resource, index: Index): Dependency[] {
  return (['of', 'by'] as const).flatMap((side) => {
    const field = (...path: string[]): string | undefined => getString(usage.body, 'spec', side, ...path);
    const [kind, name] = [field('kind'), field('resourceRef', 'name')];
    if (kind === undefined || name === undefined) return [];
    const ref = {
      group: groupOf(field('apiVersion')),
      kind,
      namespace: field('resourceRef', 'namespace') ?? usage.namespace,
      name,
    };
    const target = index.resolve(ref, usage);
    const says = proof(usage, ['spec', side], `names ${nameOf(target)}`);
    return dependency({
      object: usage,
      target,
      role: side === 'of' ? PROTECTED : USER,
      weight: 'optional',
      proof: says,
    });
  });
}

export function usagesOf(object: Resource, graph: Graph): Dependency[] {
  return graph.neededBy(object).filter(({ role }) => role === PROTECTED);
}

export function guardsOn(object: Resource, graph: Graph): DeletionFact[] {
  // The webhook sees only objects with this label.
  if (object.live && !object.absence && object.labels['crossplane.io/in-use'] !== 'true') return [];
  return usagesOf(object, graph).map(({ object: usage, proof: says }) => {
    const user = graph.needsOf(usage).find(({ role }) => role === USER)?.target;
    const reason = getString(usage.body, 'spec', 'reason');
    return {
      is: 'guard',
      node: usage,
      because: `${nameOf(usage)} protects it${user ? ` for ${nameOf(user)}` : reason ? `: ${graph.quote(reason, 120)}` : ''}`,
      proof: says,
      remedy: user
        ? `Delete ${nameOf(user)} first.`
        : { text: 'If it is no longer needed:', command: `kubectl delete ${kubectlTarget(usage)}` },
    };
  });
}

/** A composed Usage outlasts its user, which is how it orders a composite's deletion. */
export function usageDeletion(usage: Resource, graph: Graph): DeletionFact[] {
  const users = usage.labels[ROOT] ? graph.needsOf(usage).filter(({ role }) => role === USER) : [];
  const holds = users.map(({ target, proof: says }) => ({
    node: target,
    because: `${nameOf(target)} still uses what it protects`,
    proof: says,
    remedy: `Delete ${nameOf(target)} first.`,
  }));
  return [finalizer('usage.apiextensions.crossplane.io', { holds })];
}
