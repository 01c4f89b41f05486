// Reading an Application's spec.
import type { Upkeep } from '../../graph/facts.js';
import type { Node } from '../../graph/node.js';
import { at, flag, isRecord, list, text, texts, type Path } from '../../model/json.js';

export const system = 'argocd';
export const APPLICATION = 'Application.argoproj.io';
export const APPLICATION_SET = 'ApplicationSet.argoproj.io';
export const RESOURCES_FINALIZER = /^resources-finalizer\.argocd\.argoproj\.io(\/(foreground|background))?$/;
export const SYNC_OPTIONS = 'argocd.argoproj.io/sync-options';

export function isLocal({ body }: Node): boolean {
  const server = text(body, 'spec', 'destination', 'server');
  if (server === undefined) return text(body, 'spec', 'destination', 'name') === 'in-cluster';
  return /^https:\/\/kubernetes\.default(\.svc(\.cluster\.local)?)?(:443)?\/?$/.test(server);
}

export function isAutomated({ body }: Node): boolean {
  const automated = at(body, 'spec', 'syncPolicy', 'automated');
  return isRecord(automated) && automated.enabled !== false;
}

export function automates(application: Node, what: 'prune' | 'selfHeal' | 'allowEmpty'): boolean {
  return isAutomated(application) && flag(application.body, 'spec', 'syncPolicy', 'automated', what) === true;
}

/** An option such as `Delete`, from the object's own annotation or else from its Application. */
export function syncOption(name: string, object: Node, application: Node): string | undefined {
  const options = [
    ...(object.annotations[SYNC_OPTIONS]?.split(',') ?? []),
    ...texts(application.body, 'spec', 'syncPolicy', 'syncOptions'),
  ];
  return options.map((option) => option.trim().split('=')).find(([key]) => key === name)?.[1];
}

/** Where each source is written. */
export function sourcePaths({ body }: Node): Path[] {
  if (at(body, 'spec', 'sourceHydrator', 'drySource') !== undefined) return [['spec', 'sourceHydrator', 'drySource']];
  const several = list(body, 'spec', 'sources').map((_, position) => ['spec', 'sources', position]);
  return several.length > 0 || at(body, 'spec', 'source') === undefined ? several : [['spec', 'source']];
}

export function upkeepOf(application: Node): Upkeep {
  if (automates(application, 'selfHeal'))
    return { restores: 'always', reverts: 'own-fields', when: 'within seconds, by self-heal' };
  if (!isAutomated(application)) return { restores: 'never', reverts: 'next-run', when: 'when someone next syncs it' };
  const revisionsAt = (...path: Path): string =>
    text(application.body, ...path, 'revision') ?? texts(application.body, ...path, 'revisions').join();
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
