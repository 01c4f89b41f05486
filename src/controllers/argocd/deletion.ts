import { causes } from '../../graph/causes.js';
import {
  caveat,
  finalizer,
  spared,
  type DeletionFact,
  type Obstacle,
  type Reason,
  type Removal,
} from '../../graph/deletion-facts.js';
import { annotationProof, finalizerProof, proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { findControllerWorkload } from '../../graph/installations.js';
import { CRD } from '../../model/kind-table.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { kubectlTarget, nameOf } from '../../model/words.js';
import { RESOURCE_POLICY } from '../shared/helm-releases.js';
import {
  APPLICATION,
  isLocal,
  RESOURCES_FINALIZER,
  SYNC_OPTIONS,
  syncOption,
  system,
  reconcilePolicyOf,
} from './application.js';

const APPROVAL = 'argocd.argoproj.io/deletion-approved';

export function deletionOf(application: Resource, graph: Graph): DeletionFact[] {
  // Without the object, its finalizers are unknown.
  if (application.absence) return [];
  const managed = graph
    .claimsBy(application)
    .filter(
      ({ child, standing, strength, system: claimant }) =>
        claimant === system && child !== application && standing !== 'copied' && strength !== 'hint',
    );
  const name = application.finalizers.find((each) => RESOURCES_FINALIZER.test(each));
  if (name === undefined) {
    const says = proof(application, ['metadata', 'finalizers'], 'lacks the resources finalizer');
    return [
      ...managed.map(({ child }) => spared(child, 'its Application has no resources finalizer', says)),
      caveat(
        `The argocd CLI and UI add a finalizer when they delete ${nameOf(application)}, and its objects then go too.`,
      ),
    ];
  }
  const facts: DeletionFact[] = [];
  const removals: Removal[] = [];
  const cascade = name.endsWith('/background') ? 'background' : 'foreground';
  for (const { child: node } of managed) {
    const kept = sparedOnDelete(node, application);
    if (kept) facts.push(spared(node, kept.because, kept.proof));
    else removals.push({ node, because: 'the Argo CD finalizer', proof: finalizerProof(application, name), cascade });
  }
  if (!isLocal(application))
    facts.push(caveat(`${nameOf(application)} deletes its objects in another cluster, which is not in the capture.`));
  const needs = controllerIn(graph.index);
  const blocked = obstacleTo(application, removals, graph);
  return [finalizer(name, { steps: wavesOf(removals), waits: true, needs, blocked }), ...facts];
}

export function controllerIn(index: Index): Resource[] {
  return findControllerWorkload(['argocd'], index, /application-controller/);
}

const byDestination = memoized((index: Index) =>
  groupBy(index.ofType(APPLICATION), ({ body }) => getString(body, 'spec', 'destination', 'namespace')),
);

/** `CreateNamespace` makes a namespace that the Application does not track, so it is no owner. */
export function namespaceMakers(namespace: Resource, { index }: Graph): DeletionFact[] {
  if (namespace.type !== 'Namespace') return [];
  return (byDestination(index).get(namespace.name) ?? [])
    .filter(isLocal)
    .filter(
      (each) => syncOption('CreateNamespace', each, each) === 'true' && reconcilePolicyOf(each).restores === 'always',
    )
    .map((by) => ({ is: 'returns', by, because: 'by CreateNamespace, when it heals itself' }));
}

/** Later sync waves go first. */
function wavesOf(removals: readonly Removal[]): Removal[][] {
  const waveOf = ({ node }: Removal): number => Number(node.annotations['argocd.argoproj.io/sync-wave']) || 0;
  return [...new Set(removals.map(waveOf))]
    .sort((a, b) => b - a)
    .map((wave) => removals.filter((each) => waveOf(each) === wave));
}

function sparedOnDelete(object: Resource, application: Resource): Reason | undefined {
  if (object.type === CRD) return { because: 'Argo CD never deletes a CRD with its Application' };
  if (syncOption('Delete', object, application) === 'false')
    return { because: 'it has the sync option Delete=false', proof: annotationProof(object, SYNC_OPTIONS) };
  if (object.annotations[RESOURCE_POLICY] === 'keep')
    return { because: `${RESOURCE_POLICY} is keep`, proof: annotationProof(object, RESOURCE_POLICY) };
  return undefined;
}

function obstacleTo(application: Resource, removals: readonly Removal[], graph: Graph): Obstacle | undefined {
  const paused = graph.pauseOf(application);
  if (paused)
    return {
      because: 'Argo CD skips it',
      proof: paused.proof,
      remedy: paused.remedy,
      cause: causes.pause(application),
    };
  const guarded = removals.find(({ node }) => syncOption('Delete', node, application) === 'confirm')?.node;
  if (!guarded || application.annotations[APPROVAL]) return undefined;
  return {
    because: `${nameOf(guarded)} has the sync option Delete=confirm`,
    proof: annotationProof(guarded, SYNC_OPTIONS),
    remedy: {
      text: 'Confirm it:',
      command: `kubectl annotate ${kubectlTarget(application)} ${APPROVAL}=$(date -u +%FT%TZ)`,
    },
  };
}
