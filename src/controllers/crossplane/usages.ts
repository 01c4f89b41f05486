// A Usage makes Crossplane's webhook refuse the deletion of another object.
// See internal/controller/protection/usage/reconciler.go and internal/webhook/protection/usage/handler.go.
import { finalizer, type Cascade, type DeletionFact } from '../../graph/deletion-facts.js';
import { dependency, type Dependency } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof, proof } from '../../model/evidence.js';
import { groupOf } from '../../model/id.js';
import { getBoolean, getString } from '../../model/json.js';
import { kubectlTarget, nameOf } from '../../model/words.js';
import { ROOT } from './names.js';
import { findCore } from './providers.js';

const PROTECTED = 'protected object';
const USER = 'user';
/** The webhook puts this on an object when it refuses to delete it. The value is the propagation policy. */
export const DELETION_ATTEMPT = 'usage.crossplane.io/deletion-attempt-with-policy';
const CASCADES: readonly Cascade[] = ['background', 'foreground', 'orphan'];

/** Crossplane resolves a selector into `resourceRef`, so that field is enough on a live Usage. */
export function findUsageDependencies(usage: Resource, index: Index): Dependency[] {
  return (['of', 'by'] as const).flatMap((side) => {
    const field = (...path: string[]): string | undefined => getString(usage.body, 'spec', side, ...path);
    const kind = field('kind');
    const name = field('resourceRef', 'name');
    if (kind === undefined || name === undefined) return [];
    const namespace = field('resourceRef', 'namespace') ?? usage.namespace;
    const target = index.resolve({ group: groupOf(field('apiVersion')), kind, namespace, name }, usage);
    return dependency({
      object: usage,
      target,
      role: side === 'of' ? PROTECTED : USER,
      weight: 'optional',
      proof: proof(usage, ['spec', side], `names ${nameOf(target)}`),
    });
  });
}

export function findUsagesOf(object: Resource, graph: Graph): Dependency[] {
  return graph.dependenciesOn(object).filter(({ role }) => role === PROTECTED);
}

function replaysDeletion({ body }: Resource): boolean {
  return getBoolean(body, 'spec', 'replayDeletion') === true;
}

export function describeUsageGuards(object: Resource, graph: Graph): DeletionFact[] {
  // The webhook is called only for objects with this label.
  if (object.live && !object.absence && object.labels['crossplane.io/in-use'] !== 'true') return [];
  return findUsagesOf(object, graph).map(({ object: usage, proof: evidence }) => {
    const user = graph.dependenciesOf(usage).find(({ role }) => role === USER)?.target;
    const reason = getString(usage.body, 'spec', 'reason');
    const purpose = user ? ` for ${nameOf(user)}` : reason ? `: ${graph.quote(reason, 120)}` : '';
    const replay = replaysDeletion(usage) ? '. Crossplane repeats the refused deletion once the Usage is gone' : '';
    return {
      is: 'guard',
      object: usage,
      because: `${nameOf(usage)} protects it${purpose}${replay}`,
      proof: evidence,
      remedy: user
        ? `Delete ${nameOf(user)} first.`
        : { text: 'If it is no longer needed:', command: `kubectl delete ${kubectlTarget(usage)}` },
    };
  });
}

/** The protected object, if someone has tried to delete it and Crossplane will try again when the Usage goes. */
export function findReplayTarget(usage: Resource, graph: Graph): Resource | undefined {
  const target = replaysDeletion(usage)
    ? graph.dependenciesOf(usage).find(({ role }) => role === PROTECTED)?.target
    : undefined;
  return target?.annotations[DELETION_ATTEMPT] === undefined ? undefined : target;
}

export function describeUsageDeletion(usage: Resource, graph: Graph): DeletionFact[] {
  // A composed Usage waits for its user, which is how it orders the deletion of a composite's resources.
  const users = usage.labels[ROOT] ? graph.dependenciesOf(usage).filter(({ role }) => role === USER) : [];
  const holds = users.map(({ target, proof: evidence }) => ({
    object: target,
    because: `${nameOf(target)} still uses what it protects`,
    proof: evidence,
    remedy: `Delete ${nameOf(target)} first.`,
  }));
  const own = finalizer('usage.apiextensions.crossplane.io', { holds, needs: findCore(graph.index) });
  const target = findReplayTarget(usage, graph);
  if (!target) return [own];
  return [
    own,
    {
      is: 'deleted-after',
      object: target,
      cascade: CASCADES.find((each) => each === target.annotations[DELETION_ATTEMPT]?.toLowerCase()),
      because: `an earlier attempt to delete it was refused, and ${nameOf(usage)} has replayDeletion`,
      proof: annotationProof(target, DELETION_ATTEMPT),
    },
  ];
}
