// https://github.com/argoproj/argo-cd/tree/v3.5.1/gitops-engine/pkg/sync/hook
import { finalizer, type DeletionFact, type Reason, type ReplacedHook } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof, finalizerProof } from '../../model/evidence.js';
import { HOOK as HELM_HOOK } from '../shared/helm-releases.js';
import { isAutomated, system } from './application.js';

const HOOK = 'argocd.argoproj.io/hook';
/** Argo CD cannot tell an install from an upgrade, so it runs Helm's hooks for both at every sync. */
const SYNC_PHASES = new Set([
  'PreSync',
  'Sync',
  'PostSync',
  'pre-install',
  'pre-upgrade',
  'post-install',
  'post-upgrade',
]);

export function isHook({ annotations }: Resource): boolean {
  const own = annotations[HOOK];
  if (own !== undefined) return own.trim() !== 'Skip';
  return annotations[HELM_HOOK] !== undefined && annotations[HELM_HOOK] !== 'crd-install';
}

function splitAnnotation({ annotations }: Resource, key: string): string[] {
  return annotations[key]?.split(',').map((value) => value.trim()) ?? [];
}

/** Why an existing object is deleted once it is a hook: before the hook is created, or else after it has run. */
export function deletionAsHook(hook: Resource): Reason | undefined {
  const key = hook.annotations[HOOK] === undefined ? HELM_HOOK : HOOK;
  const policies = [HOOK, HELM_HOOK].flatMap((each) => splitAnnotation(hook, `${each}-delete-policy`));
  const runsAtSync = splitAnnotation(hook, key).some((phase) => SYNC_PHASES.has(phase));
  if (!runsAtSync || (policies.length > 0 && policies.every((policy) => /failed$/i.test(policy)))) return undefined;
  return { because: 'it becomes a hook, which Argo CD deletes at every sync', proof: annotationProof(hook, key) };
}

/** The hooks from earlier syncs that the next automatic sync deletes and creates again. Self-heal runs no hooks. */
export function replacedHooksOf(application: Resource, graph: Graph): ReplacedHook[] {
  if (!application.live || !isAutomated(application)) return [];
  return graph.childCandidatesOf(application).flatMap(({ child, system: claimant }) => {
    const key = child.annotations[HOOK] === undefined ? HELM_HOOK : HOOK;
    if (claimant !== system || !splitAnnotation(child, key).some((phase) => SYNC_PHASES.has(phase))) return [];
    const policies = [HOOK, HELM_HOOK].flatMap((each) => splitAnnotation(child, `${each}-delete-policy`));
    if (policies.length > 0 && !policies.includes('BeforeHookCreation') && !policies.includes('before-hook-creation'))
      return [];
    const because = 'Argo CD replaces this hook at each sync';
    return { is: 'hook', on: 'update', object: child, because, proof: annotationProof(child, key) };
  });
}

/** Argo CD adds these finalizers to an Application that has delete hooks. The ones ending in `/cleanup` remove the hooks. */
export function deleteHooksOf(application: Resource, needs: readonly Resource[]): DeletionFact[] {
  return application.finalizers
    .filter((name) => /^(pre|post)-delete-finalizer\.argocd\.argoproj\.io/.test(name))
    .flatMap((name): DeletionFact[] => {
      if (name.endsWith('/cleanup')) return [finalizer(name, { needs })];
      const because = 'it runs delete hooks, which may delete anything';
      const remedy =
        'Read what the PreDelete and PostDelete hooks among its manifests do, or remove them from there first.';
      const proof = finalizerProof(application, name);
      return [finalizer(name, { needs }), { is: 'unknown-loss', finalizer: name, because, proof, remedy }];
    });
}
