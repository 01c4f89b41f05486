// Reads the spec of an Application.
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { getBoolean, getField, getList, getString, getStrings, isRecord, type Path } from '../../model/json.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { serverOfCluster } from './settings.js';

export const system = 'argocd';
export const APPLICATION = 'Application.argoproj.io';
export const APPLICATION_SET = 'ApplicationSet.argoproj.io';
export const PROJECT = 'AppProject.argoproj.io';
export const RESOURCES_FINALIZER = 'resources-finalizer.argocd.argoproj.io';

const LOCAL_SERVER = /^https:\/\/kubernetes\.default(\.svc(\.cluster\.local)?)?(:443)?\/?$/;

/** The finalizer that makes the deletion of an Application cascade to its objects, if it has one. */
export function resourcesFinalizerOf({ finalizers }: Resource): string | undefined {
  return finalizers.find((name) => name.replace(/\/(foreground|background)$/, '') === RESOURCES_FINALIZER);
}

/** Whether it deploys to the cluster that it is in. With an index, a cluster's name is looked up in its Secret. */
export function isLocal(application: Resource, index?: Index): boolean {
  const name = getString(application.body, 'spec', 'destination', 'name');
  const server =
    getString(application.body, 'spec', 'destination', 'server') ??
    (name === undefined || !index ? undefined : serverOfCluster(name, index));
  return server === undefined ? name === 'in-cluster' : LOCAL_SERVER.test(server);
}

export function isAutomated({ body }: Resource): boolean {
  const automated = getField(body, 'spec', 'syncPolicy', 'automated');
  return isRecord(automated) && automated.enabled !== false;
}

export function automates(application: Resource, what: 'prune' | 'selfHeal' | 'allowEmpty'): boolean {
  return isAutomated(application) && getBoolean(application.body, 'spec', 'syncPolicy', 'automated', what) === true;
}

/** The path of each of its sources. */
export function sourcePaths({ body }: Resource): Path[] {
  if (getField(body, 'spec', 'sourceHydrator', 'drySource') !== undefined)
    return [['spec', 'sourceHydrator', 'drySource']];
  const several = getList(body, 'spec', 'sources').map((_, position) => ['spec', 'sources', position]);
  return several.length > 0 || getField(body, 'spec', 'source') === undefined ? several : [['spec', 'source']];
}

/** The revision in a part of the status, or the revisions of all sources. Empty if there is none. */
export function revisionAt({ body }: Resource, ...path: Path): string {
  return getString(body, ...path, 'revision') ?? getStrings(body, ...path, 'revisions').join(', ');
}

export function reconcilePolicyOf(application: Resource): ReconcilePolicy {
  if (automates(application, 'selfHeal'))
    return { restores: 'always', reverts: 'own-fields', when: 'within seconds, by self-heal' };
  if (!isAutomated(application)) return { restores: 'never', reverts: 'next-run', when: 'when someone next syncs it' };
  const compared = revisionAt(application, 'status', 'sync');
  const synced = revisionAt(application, 'status', 'operationState', 'syncResult');
  // Automatic sync runs once per commit, so after the branch has moved any difference starts one.
  if (compared !== '' && synced !== '' && compared !== synced) {
    const when = 'within seconds, as its branch has moved since the last sync';
    return { restores: 'always', reverts: 'own-fields', when };
  }
  return { restores: 'with-owner', reverts: 'next-run', when: 'after the next commit, as self-heal is off' };
}
