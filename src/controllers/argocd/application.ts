// Reading an Application's spec.
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import type { Resource } from '../../graph/resource.js';
import { getField, getBoolean, isRecord, getList, getString, getStrings, type Path } from '../../model/json.js';

export const system = 'argocd';
export const APPLICATION = 'Application.argoproj.io';
export const APPLICATION_SET = 'ApplicationSet.argoproj.io';
export const RESOURCES_FINALIZER = /^resources-finalizer\.argocd\.argoproj\.io(\/(foreground|background))?$/;
export const SYNC_OPTIONS = 'argocd.argoproj.io/sync-options';

export function isLocal({ body }: Resource): boolean {
  const server = getString(body, 'spec', 'destination', 'server');
  if (server === undefined) return getString(body, 'spec', 'destination', 'name') === 'in-cluster';
  return /^https:\/\/kubernetes\.default(\.svc(\.cluster\.local)?)?(:443)?\/?$/.test(server);
}

export function isAutomated({ body }: Resource): boolean {
  const automated = getField(body, 'spec', 'syncPolicy', 'automated');
  return isRecord(automated) && automated.enabled !== false;
}

export function automates(application: Resource, what: 'prune' | 'selfHeal' | 'allowEmpty'): boolean {
  return isAutomated(application) && getBoolean(application.body, 'spec', 'syncPolicy', 'automated', what) === true;
}

/** An option such as `Delete`, from the object's own annotation or else from its Application. */
export function syncOption(name: string, object: Resource, application: Resource): string | undefined {
  const options = [
    ...(object.annotations[SYNC_OPTIONS]?.split(',') ?? []),
    ...getStrings(application.body, 'spec', 'syncPolicy', 'syncOptions'),
  ];
  return options.map((option) => option.trim().split('=')).find(([key]) => key === name)?.[1];
}

/** Where each source is written. */
export function sourcePaths({ body }: Resource): Path[] {
  if (getField(body, 'spec', 'sourceHydrator', 'drySource') !== undefined)
    return [['spec', 'sourceHydrator', 'drySource']];
  const several = getList(body, 'spec', 'sources').map((_, position) => ['spec', 'sources', position]);
  return several.length > 0 || getField(body, 'spec', 'source') === undefined ? several : [['spec', 'source']];
}

export function reconcilePolicyOf(application: Resource): ReconcilePolicy {
  if (automates(application, 'selfHeal'))
    return { restores: 'always', reverts: 'own-fields', when: 'within seconds, by self-heal' };
  if (!isAutomated(application)) return { restores: 'never', reverts: 'next-run', when: 'when someone next syncs it' };
  const revisionsAt = (...path: Path): string =>
    getString(application.body, ...path, 'revision') ?? getStrings(application.body, ...path, 'revisions').join();
  const [compared, synced] = [revisionsAt('status', 'sync'), revisionsAt('status', 'operationState', 'syncResult')];
  // Automatic sync runs once per commit, so after the branch has moved any difference starts one.
  if (compared !== '' && synced !== '' && compared !== synced) {
    return {
      restores: 'always',
      reverts: 'own-fields',
      when: 'within seconds, as its branch has moved since the last sync',
    };
  }
  return { restores: 'with-owner', reverts: 'next-run', when: 'after the next commit, as self-heal is off' };
}
