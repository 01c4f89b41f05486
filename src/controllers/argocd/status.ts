// What the status of an Application says about its health, its sources and its past syncs.
import type { HistoryEntry, Origin, Section } from '../../graph/description.js';
import type { Graph } from '../../graph/graph.js';
import { health, healthFrom, type Health, type HealthStatus } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { conditionOf, conditionsOf } from '../../model/conditions.js';
import { proof } from '../../model/evidence.js';
import { getBoolean, getField, getList, getString, getStrings, type Json } from '../../model/json.js';
import { automates, isAutomated, isLocal, resourcesFinalizerOf, revisionAt, sourcePaths } from './application.js';

const OPERATION = ['status', 'operationState'];
const STATUSES = new Map<string, HealthStatus>([
  ['Healthy', 'healthy'],
  ['Progressing', 'progressing'],
  ['Missing', 'progressing'],
  ['Degraded', 'degraded'],
]);

function hasLastSyncFailed({ body }: Resource): boolean {
  const phase = getString(body, ...OPERATION, 'phase');
  return phase === 'Failed' || phase === 'Error';
}

export function healthOfApplication(application: Resource): Health | undefined {
  const { body } = application;
  // These conditions have no status field. Being listed means that they hold.
  const error = conditionsOf(application).find(({ type }) => type.endsWith('Error'));
  if (error) return { ...healthFrom('degraded', application, error), own: error.type !== 'SyncError' };
  const sync = getString(body, 'status', 'sync', 'status');
  if (hasLastSyncFailed(application) && sync !== 'Synced') {
    const message = getString(body, ...OPERATION, 'message');
    return health('degraded', 'the last sync failed', application, [...OPERATION, 'phase'], { message });
  }
  const path = ['status', 'health', 'status'];
  const reported = getString(body, ...path);
  if (reported === undefined) return undefined;
  const reason = sync === undefined ? reported : `${reported}, ${sync}`;
  return health(STATUSES.get(reported) ?? 'unknown', reason, application, path);
}

export function healthOfApplicationSet(applicationSet: Resource): Health | undefined {
  const error = conditionOf(applicationSet, 'ErrorOccurred', 'True');
  if (error) return { ...healthFrom('degraded', applicationSet, error), own: true };
  const upToDate = conditionOf(applicationSet, 'ResourcesUpToDate', 'True');
  return upToDate && healthFrom('healthy', applicationSet, upToDate);
}

export function originsOf(application: Resource): Origin[] {
  const { body } = application;
  return sourcePaths(application).map((path, position) => {
    const field = (key: string): string | undefined => getString(body, ...path, key);
    // The last operation says what was deployed. `status.sync` only says what it is compared with.
    const revision = [
      [...OPERATION, 'syncResult'],
      ['status', 'sync'],
    ]
      .map((place) => getStrings(body, ...place, 'revisions')[position] ?? getString(body, ...place, 'revision'))
      .find(Boolean);
    return {
      type: field('chart') ? 'chart' : field('repoURL')?.startsWith('oci://') ? 'oci' : 'git',
      url: field('repoURL'),
      path: field('path'),
      chart: field('chart'),
      ref: field('targetRevision'),
      revision,
      proof: proof(application, [...path, 'repoURL'], 'is where it syncs from'),
    };
  });
}

export function sectionsOf(application: Resource, { index }: Graph): Section[] {
  const onOff = (on: boolean): string => (on ? 'on' : 'off');
  const cascades = resourcesFinalizerOf(application) !== undefined;
  const rows = [
    ['Sync', isAutomated(application) ? 'automatic' : 'manual'],
    ['Prune', onOff(automates(application, 'prune'))],
    ['Self-heal', onOff(automates(application, 'selfHeal'))],
    ['On deletion', cascades ? 'its objects go too' : 'its objects stay (no resources finalizer)'],
  ];
  const notes = isLocal(application, index)
    ? []
    : ['Its destination seems to be another cluster, so the objects that it lists are not looked for in this one.'];
  return [{ title: 'Argo CD', rows, notes }];
}

export function historyOf(application: Resource): HistoryEntry[] {
  const { body } = application;
  const entries = getList(body, 'status', 'history').map((entry, position): HistoryEntry => {
    const path = ['status', 'history', position];
    const what = `Argo CD synced ${revisionAt(application, ...path)} ${describeInitiator(entry)}`;
    return { time: getString(entry, 'deployedAt'), type: 'sync', what, proof: proof(application, path, 'records it') };
  });
  // The history has only the syncs that succeeded, and the one that did not is often the one that matters.
  const phase = getString(body, ...OPERATION, 'phase');
  if (phase === undefined || (phase === 'Succeeded' && entries.length > 0)) return entries;
  const revision = revisionAt(application, ...OPERATION, 'syncResult') || revisionAt(application, 'status', 'sync');
  const initiator = describeInitiator(getField(body, ...OPERATION, 'operation'));
  return [
    ...entries,
    {
      time: getString(body, ...OPERATION, 'startedAt'),
      type: 'sync',
      what: `Argo CD began to sync ${revision} ${initiator}: ${phase}`,
      warning: hasLastSyncFailed(application),
      proof: proof(application, [...OPERATION, 'phase'], `is ${phase}`),
    },
  ];
}

function describeInitiator(sync: Json | undefined): string {
  if (getBoolean(sync, 'initiatedBy', 'automated')) return 'automatically';
  return `for ${getString(sync, 'initiatedBy', 'username') ?? 'an unrecorded user'}`;
}
