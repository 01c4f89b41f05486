import { drop, type Consequence, type Deployer, type Merge, type Pruning } from '../../../graph/change-facts.js';
import type { Update } from '../../../graph/change-facts.js';
import { caveat, type Reason } from '../../../graph/deletion-facts.js';
import { annotationProof, proof, type Proof } from '../../../model/evidence.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { getField, getBoolean } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { HOOK } from '../../shared/helm-releases.js';
import { changesField } from '../../shared/applying.js';
import {
  APPLICATION,
  APPLICATION_SET,
  automates,
  RESOURCES_FINALIZER,
  sourcePaths,
  SYNC_OPTIONS,
  syncOption,
} from '../application.js';
import { resourcesOf } from '../tracking.js';

const AUTOMATED = ['spec', 'syncPolicy', 'automated'];

export function isHook({ annotations }: Resource): boolean {
  return annotations['argocd.argoproj.io/hook'] !== undefined;
}

function optionProof(name: string, object: Resource, application: Resource): Proof {
  return object.annotations[SYNC_OPTIONS]?.includes(`${name}=`)
    ? annotationProof(object, SYNC_OPTIONS)
    : proof(application, ['spec', 'syncPolicy', 'syncOptions'], `sets ${name}`);
}

export function pruningOf(object: Resource, { now, before, after, emptied }: Deployer): Pruning | undefined {
  if (now.type !== APPLICATION) return undefined;
  const running = now.absence ? before : now;
  const next = after ?? running ?? now;
  const option = syncOption('Prune', object, next);
  if (option === 'false' || option === 'confirm') {
    const because = `it has the sync option Prune=${option}`;
    return { fate: option === 'false' ? 'kept' : 'maybe', because, proof: optionProof('Prune', object, next) };
  }
  if (isHook(object) || object.annotations[HOOK]) return { fate: 'kept', because: 'a hook is not pruned' };
  if (next.absence) return { fate: 'maybe', because: `${nameOf(now)} was not captured, and may prune it` };
  if (!automates(next, 'prune')) {
    const off = proof(next, [...AUTOMATED, 'prune'], 'is not true');
    return running && automates(running, 'prune')
      ? {
          fate: 'maybe',
          because: 'pruning is turned off in the same merge, which Argo CD may see too late',
          proof: off,
        }
      : { fate: 'kept', because: `${nameOf(next)} prunes only when someone asks it to`, proof: off };
  }
  if (emptied && !automates(next, 'allowEmpty')) {
    const because = 'automatic sync refuses to empty an Application, until it has something else to apply';
    return { fate: 'maybe', because, proof: proof(next, [...AUTOMATED, 'allowEmpty'], 'is not true') };
  }
  const policy = syncOption('PrunePropagationPolicy', object, next);
  const cascade = policy === 'background' || policy === 'orphan' ? policy : 'foreground';
  return {
    fate: 'deleted',
    because: 'Argo CD prunes it',
    proof: proof(next, [...AUTOMATED, 'prune'], 'is true'),
    cascade,
  };
}

export function dataAtRiskOf({ type, body, finalizers }: Resource): string | undefined {
  if (type === APPLICATION_SET && getBoolean(body, 'spec', 'syncPolicy', 'preserveResourcesOnDeletion') !== true)
    return 'its Applications and what they applied';
  const cascades = type === APPLICATION && finalizers.some((name) => RESOURCES_FINALIZER.test(name));
  return cascades ? 'everything that it applied' : undefined;
}

export function forcingOf(object: Resource, application: Resource): Reason | undefined {
  if (application.type !== APPLICATION || syncOption('Force', object, application) !== 'true') return undefined;
  return { because: 'Argo CD recreates it, by Force=true', proof: optionProof('Force', object, application) };
}

export function applicationConsequences(edit: Update, { cluster }: Merge): Consequence[] {
  const { before, after, live } = edit;
  if (!live || !cluster) return [];
  const charts = sourcePaths(after).filter((path) =>
    ['chart', 'helm'].some((key) => getField(after.body, ...path, key)),
  );
  const unrendered = charts.some((path) => changesField(edit, path))
    ? [caveat(`The chart of ${nameOf(after)} is not rendered, so what its next sync drops is not known.`)]
    : [];
  return [...unrendered, ...leftovers({ now: live, before, after, emptied: false }, cluster)];
}

/** Turning pruning on also takes whatever left Git while it was off. */
function leftovers(application: Deployer, cluster: Graph): Consequence[] {
  const { now, after } = application;
  if (!after || automates(now, 'prune') || !automates(after, 'prune')) return [];
  return [...(resourcesOf(now, cluster.index) ?? [])].flatMap(([node, position]) => {
    const extra = !node.absence && getBoolean(now.body, 'status', 'resources', position, 'requiresPruning');
    const pruning = extra ? pruningOf(node, application) : undefined;
    if (pruning?.fate !== 'deleted') return [];
    return drop(node, now, { ...pruning, because: 'it left Git earlier, and pruning is turned on' });
  });
}
