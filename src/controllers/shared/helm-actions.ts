// What Helm deletes when it uninstalls or upgrades a release, whether the CLI or a controller runs it.
import type { Pruning, Update } from '../../graph/change-facts.js';
import { keeps, type Reason, type Removal, type ReplacedHook, type Kept } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof } from '../../model/evidence.js';
import { nameOf } from '../../model/words.js';
import { liveHooksOf, membersOf, membersOfRevision } from './helm-contents.js';
import { HOOK, manifestProof, RESOURCE_POLICY, revisionsOf } from './helm-releases.js';

/** The simulation treats running a release's delete hooks as a finalizer with this name, so that it can be skipped. */
export const DELETE_HOOKS = 'helm delete hooks';

export interface Uninstall {
  readonly removals: Removal[];
  readonly kept: Kept[];
}

/**
 * An uninstall goes by the manifest of the newest revision, even a failed one, and not by the live objects.
 * https://github.com/helm/helm/blob/e9b85e4de/pkg/action/uninstall.go
 */
export function planUninstall(release: Resource, graph: Graph): Uninstall {
  const [latest] = revisionsOf(release);
  const members = (latest && membersOfRevision(latest, release, graph.index)) ?? membersOf(release, graph.index);
  const hooks = new Set(liveHooksOf(release, graph.index).map(({ object }) => object));
  const removals: Removal[] = [];
  const kept: Kept[] = [];
  for (const [object, { revision, resourcePolicy }] of members ?? []) {
    // Only `keep` is documented, but Helm deletes nothing that has any value here.
    if (resourcePolicy === undefined) {
      removals.push({ object, because: 'Helm uninstall', proof: manifestProof(revision, 'lists it') });
    } else {
      const says = manifestProof(revision, `gives it ${RESOURCE_POLICY}`);
      kept.push(keeps(object, `${RESOURCE_POLICY} is ${resourcePolicy}`, says));
    }
  }
  for (const { child, system, standing, strength, proofs } of graph.childCandidatesOf(release)) {
    const isRecord = strength === 'controller';
    if (system !== 'helm' || standing !== 'owner' || isRecord || members?.has(child)) continue;
    if (hooks.has(child)) kept.push(keeps(child, 'Helm does not uninstall hooks', proofs[0]));
    else if (members) kept.push(keeps(child, 'the release manifest no longer lists it', proofs[0]));
    else if (child.annotations[RESOURCE_POLICY])
      kept.push(keeps(child, `${RESOURCE_POLICY} is set`, annotationProof(child, RESOURCE_POLICY)));
    else if (strength !== 'hint') removals.push({ object: child, because: 'Helm uninstall', proof: proofs[0] });
  }
  return { removals, kept };
}

/** Why Helm leaves an object that a chart renders, when it is uninstalled or the chart stops rendering it. */
export function whyHelmKeeps(object: Resource): Pruning | undefined {
  if (object.annotations[HOOK] !== undefined)
    return { outcome: 'kept', because: 'Helm leaves hooks behind', proof: annotationProof(object, HOOK) };
  if (/(^|\/)crds\//.test(object.renderedFrom ?? '') && !object.renderedFrom?.includes('templates/'))
    return { outcome: 'kept', because: "Helm never deletes what is in a chart's crds folder" };
  // Unlike an uninstall, an upgrade reads the annotation on the live object, and accepts only this exact word.
  if (object.annotations[RESOURCE_POLICY] === 'keep')
    return { outcome: 'kept', because: `${RESOURCE_POLICY} is keep`, proof: annotationProof(object, RESOURCE_POLICY) };
  return undefined;
}

/** What an upgrade does with an object that the chart no longer renders. It deletes last, after every update. */
export function pruningByUpgrade(object: Resource, refused: readonly Resource[] = []): Pruning {
  const [failing] = refused;
  if (failing)
    return { outcome: 'kept', because: `the upgrade fails on ${nameOf(failing)} before it deletes anything` };
  return whyHelmKeeps(object) ?? { outcome: 'deleted', because: 'the next Helm upgrade drops it' };
}

/** An object that becomes a hook leaves the release's manifest, so the upgrade deletes it, before or after the hooks. */
export function replacingByUpgrade({ before, after, live }: Update): Reason | undefined {
  const existing = live ?? before;
  if (!existing || HOOK in existing.annotations || !(HOOK in after.annotations)) return undefined;
  const runsAtUpgrade = after.annotations[HOOK]?.includes('-upgrade') === true;
  if (whyHelmKeeps(existing) && !runsAtUpgrade) return undefined;
  return { because: 'it becomes a hook, so the next Helm upgrade deletes it', proof: annotationProof(after, HOOK) };
}

/** The hook objects from earlier runs that Helm deletes and creates again when it installs or upgrades the release. */
export function hooksReplacedBy(action: 'install' | 'upgrade', release: Resource, index: Index): ReplacedHook[] {
  return liveHooksOf(release, index)
    .filter(({ events }) => events.includes(`pre-${action}`) || events.includes(`post-${action}`))
    .filter(({ deletePolicies }) => deletePolicies.length === 0 || deletePolicies.includes('before-hook-creation'))
    .map(({ object, revision }) => ({
      is: 'hook',
      on: action === 'install' ? 'create' : 'update',
      object,
      because: `Helm replaces this hook at each ${action}`,
      proof: manifestProof(revision, 'lists it as a hook'),
    }));
}
