import { causes } from '../../graph/causes.js';
import {
  caveat,
  finalizer,
  spared,
  type DeletionFact,
  type Finalizer,
  type Obstacle,
} from '../../graph/deletion-facts.js';
import { finalizerProof, proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { findControllerWorkload } from '../../graph/installations.js';
import { CRD } from '../../model/kind-table.js';
import type { Index } from '../../graph/object-index.js';
import { lossOf } from './loss.js';
import { blockedByPause, wedgedCreate } from '../shared/crossplane-runtime.js';
import { isGone, isPresent, type Resource } from '../../graph/resource.js';
import { getString } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { externalFate, onlyObserves } from './management.js';
import { CLAIM_FINALIZER, COMPOSITE_FINALIZER, IN_USE_FINALIZER, MANAGED_FINALIZER, USAGES, XRD } from './names.js';
import { xrdOf } from './needs.js';
import { configOf, configUsageOf, credentialsOf, providerOf } from './providers.js';
import { hasRole, roleOf } from './roles.js';
import { targetOf } from './targets.js';
import { guardsOn, usageDeletion } from './usages.js';

export const IMAGES = ['crossplane'];
const REFERRED_BY = 'kubernetes.crossplane.io/referred-by-object-';

export function deletionOf(object: Resource, graph: Graph): DeletionFact[] {
  return [...guardsOn(object, graph), ...referrers(object, graph), ...ownDeletion(object, graph)];
}

function ownDeletion(object: Resource, graph: Graph): DeletionFact[] {
  if (object.type === XRD) return xrdDeletion(object, graph);
  if (USAGES.includes(object.type)) return usageDeletion(object, graph);
  switch (roleOf(object, graph.index)?.name) {
    case 'claim':
      return claimDeletion(object, graph);
    case 'composite':
      // The garbage collector, not Crossplane, removes what it composed.
      return [coreFinalizer(COMPOSITE_FINALIZER, object, graph)];
    case 'managed resource':
      return resourceDeletion(object, graph);
    case 'provider config':
      return configDeletion(object, graph);
    case 'system':
      return [coreFinalizer('revision.pkg.crossplane.io', object, graph)];
    case undefined:
      return [];
  }
}

export function controllerWorkloadsOf(object: Resource, { index }: Graph): Resource[] | undefined {
  const role = roleOf(object, index)?.name;
  if (role === 'claim' || role === 'composite') return coreOf(index);
  return role === 'managed resource' ? (providerOf(object, index)?.deployments ?? []) : undefined;
}

function coreOf(index: Index): Resource[] {
  return findControllerWorkload(IMAGES, index, /^(?!.*rbac)/);
}

/** Destroying the external resource starts with connecting and observing. */
function unreachable(resource: Resource, config: Resource, graph: Graph): Obstacle | undefined {
  const failing = [config, resource].find((each) => {
    const { status, message = '' } = graph.healthOf(each);
    return status === 'degraded' && (each === config || /^(connect|observe) failed/.test(message));
  });
  if (!failing) return undefined;
  const { reason, message = reason, proof: says } = graph.healthOf(failing);
  const remedy = 'Mend the connection, and the deletion finishes by itself.';
  return {
    because: `it cannot reach its external resource (${graph.quote(message, 160)})`,
    proof: says,
    remedy,
    cause: causes.health(failing),
  };
}

function pauseOn(object: Resource, graph: Graph): Obstacle | undefined {
  const paused = graph.pauseOf(object);
  return paused && blockedByPause(paused);
}

function coreFinalizer(name: string, object: Resource, graph: Graph, work: Partial<Finalizer> = {}): Finalizer {
  return finalizer(name, {
    blocked: pauseOn(object, graph),
    needs: coreOf(graph.index),
    ...work,
  });
}

function claimDeletion(claim: Resource, graph: Graph): DeletionFact[] {
  const policy =
    getString(claim.body, 'spec', 'compositeDeletePolicy') ??
    getString(xrdOf(claim, graph.index).body, 'spec', 'defaultCompositeDeletePolicy');
  const waits = policy === 'Foreground';
  const removals = graph
    .childrenOf(claim)
    .filter(({ type }) => type !== 'Secret')
    .map((node) => ({
      node,
      because: 'its claim goes',
      proof: finalizerProof(claim, CLAIM_FINALIZER),
      cascade: waits ? ('foreground' as const) : undefined,
    }));
  return [coreFinalizer(CLAIM_FINALIZER, claim, graph, { steps: [removals], waits })];
}

function xrdDeletion(xrd: Resource, graph: Graph): DeletionFact[] {
  const defined = graph.neededBy(xrd).map(({ object }) => object);
  const says = proof(xrd, ['spec', 'names', 'kind'], 'defines it');
  const steps = [
    defined.filter((object) => hasRole(object, 'claim', graph.index)),
    defined.filter((object) => hasRole(object, 'composite', graph.index)),
    graph.childrenOf(xrd).filter(({ type }) => type === CRD),
  ].map((nodes) => nodes.map((node) => ({ node, because: 'its XRD goes', proof: says })));
  const facts: DeletionFact[] = [
    coreFinalizer('defined.apiextensions.crossplane.io', xrd, graph, { steps, waits: true }),
  ];
  if (!graph.snapshot.coverage.everyKind)
    facts.push(caveat(`Every claim and composite of ${nameOf(xrd)} goes, and some may not be captured.`));
  return facts;
}

function resourceDeletion(resource: Resource, graph: Graph): DeletionFact[] {
  const { index } = graph;
  const { deleted, ...reason } = externalFate(resource);
  const target = onlyObserves(resource) ? undefined : targetOf(resource, index);
  const blocked = pauseOn(resource, graph);
  const runners = providerOf(resource, index)?.deployments ?? [];
  // A resource that leaves its external one alone never connects, so it needs no credentials.
  if (!deleted)
    return [
      finalizer(MANAGED_FINALIZER, { blocked, needs: runners }),
      ...(target ? [spared(target, reason.because, reason.proof)] : []),
    ];
  const { config } = configOf(resource, index);
  const secrets = credentialsOf(config, index).flatMap(({ secret }) => secret ?? []);
  const loss = lossOf(resource, graph);
  const cascade = getString(resource.body, 'spec', 'forProvider', 'deletionPropagationPolicy')?.toLowerCase();
  const work: Partial<Finalizer> =
    target && isPresent(target)
      ? {
          steps: [
            [
              {
                node: target,
                ...reason,
                loss,
                cascade: cascade === 'foreground' || cascade === 'orphan' ? cascade : undefined,
              },
            ],
          ],
          waits: true,
        }
      : { loss: target?.absence?.state === 'gone' ? undefined : { ...loss, ...reason } };
  return [
    finalizer(MANAGED_FINALIZER, {
      blocked:
        blocked ??
        wedgedCreate(resource, 'crossplane.io') ??
        ([config, ...secrets].some(isGone) ? undefined : unreachable(resource, config, graph)),
      needs: [config, ...secrets, ...runners],
      order: index.version('crossplane')?.startsWith('1') ? undefined : 'last',
      ...work,
    }),
  ];
}

function configDeletion(config: Resource, graph: Graph): DeletionFact[] {
  const holds = graph
    .neededBy(config)
    .filter(({ role }) => role === 'provider config')
    .map(({ object, proof: says }) => ({
      // The usage is what counts, and it outlives its resource by a moment, or for good after an orphaning delete.
      node: configUsageOf(object, graph.index) ?? object,
      because: `${nameOf(object)} still uses it`,
      proof: says,
      remedy: 'Delete the resources that use it, or point them at another config.',
    }));
  return [finalizer(IN_USE_FINALIZER, { holds, needs: providerOf(config, graph.index)?.deployments })];
}

function referrers(object: Resource, { index }: Graph): DeletionFact[] {
  return object.finalizers
    .filter((name) => name.startsWith(REFERRED_BY))
    .map((name) => {
      const says = finalizerProof(object, name);
      const holds = index.withUid(name.slice(REFERRED_BY.length)).map((node) => ({
        node,
        because: `${nameOf(node)} refers to it`,
        proof: says,
        remedy: `Delete ${nameOf(node)} first.`,
      }));
      return finalizer(name, { holds });
    });
}
