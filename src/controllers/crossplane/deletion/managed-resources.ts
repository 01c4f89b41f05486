// The finalizers of providers. See Reconcile in crossplane-runtime's pkg/reconciler/managed/reconciler.go.
import { causes } from '../../../graph/causes.js';
import { finalizer, keeps, type DeletionFact, type Finalizer, type Obstacle } from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Inferred } from '../../../graph/inference.js';
import { isGone, isPresent, type Resource } from '../../../graph/resource.js';
import { finalizerProof, proof } from '../../../model/evidence.js';
import { getField, getRecord, getString } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { claimsInValues } from '../../../model/storage-requests.js';
import { nameOf } from '../../../model/words.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { blockedByPause, findUnrecordedCreate } from '../../shared/crossplane-runtime.js';
import { inferFromTemplates, unknownChildren } from '../../shared/templates.js';
import { findCredentials } from '../credentials.js';
import { readMajorVersion } from '../manifests.js';
import { decideDeletion, onlyObserves } from '../management.js';
import { IN_USE_FINALIZER, MANAGED_FINALIZER } from '../names.js';
import { findConfig, findConfigUsage, findProvider } from '../providers.js';
import { findTarget, isObject, isRelease, MANIFEST } from '../targets.js';
import { describeLoss, nameExternal } from './loss.js';

/** provider-kubernetes puts this, followed by an Object's uid, on each object in that Object's `references`. */
const REFERRED_BY = 'kubernetes.crossplane.io/referred-by-object-';

export function describeResourceDeletion(resource: Resource, graph: Graph): DeletionFact[] {
  const { index } = graph;
  const decision = decideDeletion(resource);
  const target = onlyObserves(resource) ? undefined : findTarget(resource, index);
  const pause = graph.pauseOf(resource);
  const paused = pause && blockedByPause(pause);
  const provider = findProvider(resource, index)?.deployments ?? [];
  // A provider that leaves the external resource alone never connects, so it needs no credentials.
  if (!decision.deleted) {
    const kept = target ? [keeps(target, decision.because, decision.proof)] : [];
    const { because, proof: evidence } = decision;
    const retained = { is: 'retains', ...nameExternal(resource), because, proof: evidence } as const;
    return [
      finalizer(MANAGED_FINALIZER, { blocked: paused, needs: provider }),
      ...kept,
      ...(onlyObserves(resource) ? [] : [retained]),
    ];
  }
  const { config } = findConfig(resource, index);
  const access = [config, ...findCredentials(config, index).flatMap(({ secret }) => secret ?? [])];
  const fromManifest = resource.live ? undefined : describeManifestLoss(resource, graph);
  return [
    finalizer(MANAGED_FINALIZER, {
      blocked:
        paused ??
        findUnrecordedCreate(resource, 'crossplane.io', index) ??
        (access.some(isGone) ? undefined : findConnectionFailure(resource, config, graph)),
      needs: [...access, ...provider],
      // To connect, it first writes its ProviderConfigUsage, which goes with the Namespace that both are in.
      creates: resource.namespace !== '',
      // The runtime for Crossplane 2 waits for all other finalizers before it deletes anything.
      order: readMajorVersion(index) === 1 ? undefined : 'last',
      ...(fromManifest ? {} : describeDestruction(resource, target, graph)),
    }),
    ...(fromManifest ?? []),
    ...(target && isGone(target) && !pause && resource.deletedAt === undefined ? [mayHaveReturned(target)] : []),
  ];
}

function mayHaveReturned(target: Resource): DeletionFact {
  const because = `${nameOf(target)} is not in the capture, but the provider may have created it since`;
  return { is: 'unknown-loss', because, remedy: 'Capture the cluster again.' };
}

function describeDestruction(resource: Resource, target: Resource | undefined, graph: Graph): Partial<Finalizer> {
  const { because, proof: evidence } = decideDeletion(resource);
  const loss = describeLoss(resource, graph);
  if (target && isGone(target)) return {};
  if (!target || !isPresent(target)) return { loss: { ...loss, because, proof: evidence } };
  const policy = getString(resource.body, 'spec', 'forProvider', 'deletionPropagationPolicy')?.toLowerCase();
  const cascade = policy === 'foreground' || policy === 'orphan' ? policy : undefined;
  return { steps: [[{ object: target, because, proof: evidence, loss, cascade }]], waits: true };
}

/** The object that the manifest of a provider-kubernetes Object applies, if it would also delete it. */
export function inferTarget(resource: Resource, graph: Graph): Inferred[] {
  if (resource.live || !isObject(resource) || !decideDeletion(resource).deleted) return [];
  const template = {
    body: getRecord(resource.body, ...MANIFEST),
    proof: proof(resource, MANIFEST, 'holds what it applies'),
  };
  return inferFromTemplates(resource, [template], graph);
}

const hasLiveObjects = memoized(({ index }: Graph) => index.objects.some(({ live }) => live));

/** Undefined for an ordinary managed resource, whose manifest is enough to say that it destroys something. */
function describeManifestLoss(resource: Resource, graph: Graph): DeletionFact[] | undefined {
  const { body } = resource;
  if (['deletionPolicy', 'managementPolicies'].some((field) => isPlaceholder(getField(body, 'spec', field))))
    return [
      unknownChildren(resource, 'its external resource is destroyed, unless a variable sets a policy that keeps it'),
    ];
  // Beside a capture, it counts as the live Object would, or a capture that lacks it would pass what a whole one stops.
  if (isObject(resource)) return hasLiveObjects(graph) ? undefined : [];
  if (!isRelease(resource)) return undefined;
  const requests = claimsInValues(getField(body, 'spec', 'forProvider', 'values'));
  return requests.some(({ onUninstall }) => onUninstall === 'deleted')
    ? undefined
    : [unknownChildren(resource, 'provider-helm uninstalls its chart')];
}

/** A provider must connect and observe before it can delete. */
function findConnectionFailure(resource: Resource, config: Resource, graph: Graph): Obstacle | undefined {
  const failing = [config, resource].find((each) => {
    const { status, message = '' } = graph.healthOf(each);
    return status === 'degraded' && (each === config || /^(connect|observe) failed/.test(message));
  });
  if (!failing) return undefined;
  const { reason, message = reason, proof: evidence } = graph.healthOf(failing);
  return {
    because: `it cannot reach its external resource (${graph.quote(message, 160)})`,
    proof: evidence,
    remedy: 'Fix the connection, and the deletion finishes by itself.',
    cause: causes.health(failing),
  };
}

export function describeConfigDeletion(config: Resource, graph: Graph): DeletionFact[] {
  const holds = graph
    .dependenciesOn(config)
    .filter(({ role }) => role === 'provider config')
    .map(({ object, proof: evidence }) => ({
      // The provider counts ProviderConfigUsages, and one outlives its resource after `--cascade=orphan`.
      object: findConfigUsage(object, graph.index) ?? object,
      because: `${nameOf(object)} still uses it`,
      proof: evidence,
      remedy: 'Delete the resources that use it, or point them at another config.',
    }));
  return [finalizer(IN_USE_FINALIZER, { holds, needs: findProvider(config, graph.index)?.deployments })];
}

export function describeReferenceFinalizers(object: Resource, { index }: Graph): DeletionFact[] {
  return object.finalizers
    .filter((name) => name.startsWith(REFERRED_BY))
    .map((name) => {
      const evidence = finalizerProof(object, name);
      const holds = index.withUid(name.slice(REFERRED_BY.length)).map((object) => ({
        object,
        because: `${nameOf(object)} refers to it`,
        proof: evidence,
        remedy: `Delete ${nameOf(object)} first.`,
      }));
      if (holds.length > 0 || !index.snapshot.coverage.everyKind) return finalizer(name, { holds });
      const because = 'the Object that referred to it is gone, and only that Object would have removed this finalizer';
      return finalizer(name, { blocked: { because, proof: evidence, remedy: `Remove the finalizer ${name}.` } });
    });
}
