// How the settings of a HelmRelease change what Helm does when Flux uninstalls or upgrades its release.
// https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/action/uninstall.go
import {
  keeps,
  type Cascade,
  type DeletionFact,
  type Finalizer,
  type Removal,
  type ReplacedHook,
} from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { getBoolean, getString } from '../../model/json.js';
import { DELETE_HOOKS, hooksReplacedBy, planUninstall, whyHelmKeeps } from '../shared/helm-actions.js';
import { RELEASE } from '../shared/helm-releases.js';
import { HELM_CHART, system } from './names.js';

const PROPAGATION = ['spec', 'uninstall', 'deletionPropagation'];

/** What a deployer's finalizer does, unless something makes it skip its work. */
export interface DeletionPlan {
  readonly removals: Removal[];
  /** What holds either way, such as the objects that are kept. */
  readonly facts: DeletionFact[];
  readonly strips: Finalizer['strips'];
}

export function planForHelmRelease(helmRelease: Resource, graph: Graph): DeletionPlan {
  const removals: Removal[] = [];
  const facts: DeletionFact[] = [];
  const releases: Resource[] = [];
  for (const { child: object, system: claimant, proofs } of graph.childCandidatesOf(helmRelease)) {
    if (claimant !== system || object === helmRelease) continue;
    const uninstall = { object, because: 'Flux uninstalls it', proof: proofs[0] };
    if (object.type === RELEASE) {
      releases.push(object);
      removals.push(...removalsWithPropagation(helmRelease, object, graph), uninstall);
      facts.push(...upgradeHooksOf(helmRelease, object, graph.index));
    } else if (!helmRelease.live || !object.live) {
      // A manifest has no release, so the objects that its chart renders are its direct children.
      const kept = whyHelmKeeps(object);
      if (kept) facts.push(keeps(object, kept.because, kept.proof));
      else removals.push({ ...uninstall, cascade: propagationOf(helmRelease) });
    } else if (object.type === HELM_CHART) {
      removals.push({ ...uninstall, because: 'its HelmRelease is deleted' });
    }
  }
  const skipsHooks = getBoolean(helmRelease.body, 'spec', 'uninstall', 'disableHooks') === true;
  return {
    removals,
    facts,
    strips: skipsHooks ? releases.map((object) => ({ object, finalizer: DELETE_HOOKS })) : undefined,
  };
}

/** Undefined for the default, which is to delete in the background. */
export function propagationOf({ body }: Resource): Cascade | undefined {
  const propagation = getString(body, ...PROPAGATION);
  return propagation === 'orphan' || propagation === 'foreground' ? propagation : undefined;
}

/**
 * The release deletes its own objects in the background. If the HelmRelease asks for another propagation, these
 * removals come before that of the release, and so take the place of the release's own.
 */
function removalsWithPropagation(helmRelease: Resource, release: Resource, graph: Graph): Removal[] {
  const cascade = propagationOf(helmRelease);
  if (!cascade) return [];
  const because = `Flux uninstalls it with deletionPropagation ${cascade}`;
  const says = proof(helmRelease, PROPAGATION, `is ${cascade}`);
  return planUninstall(release, graph).removals.map(({ object }) => ({ object, cascade, because, proof: says }));
}

export function upgradeHooksOf(helmRelease: Resource, release: Resource, index: Index): ReplacedHook[] {
  return getBoolean(helmRelease.body, 'spec', 'upgrade', 'disableHooks')
    ? []
    : hooksReplacedBy('upgrade', release, index);
}
