import type { HistoryEntry, Origin, Section } from '../../graph/controller.js';
import { annotationProof, proof } from '../../model/evidence.js';
import { dependency, pause, type Fact } from '../../graph/facts.js';
import { health, healthFrom, type Health, type HealthStatus } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { conditionsOf } from '../../model/conditions.js';
import { getBoolean, getList, getString, getStrings } from '../../model/json.js';
import { kubectlTarget } from '../../model/words.js';
import { automates, isAutomated, isLocal, RESOURCES_FINALIZER, sourcePaths, system } from './application.js';

const SKIP = 'argocd.argoproj.io/skip-reconcile';

export function applicationFacts(object: Resource, index: Index): Fact[] {
  const facts: Fact[] = [];
  const project = getString(object.body, 'spec', 'project');
  if (project !== undefined) {
    const namespace = getString(object.body, 'status', 'controllerNamespace') ?? object.namespace;
    const target = index.resolve(refTo('AppProject.argoproj.io', namespace, project), object);
    const says = proof(object, ['spec', 'project'], `is ${project}`);
    facts.push(
      dependency({
        object,
        target,
        role: 'project',
        weight: 'required',
        proof: says,
        without: 'Argo CD does not sync it',
      }),
    );
  }
  const value = object.annotations[SKIP];
  if (value === undefined || /^(false|False|FALSE|f|F|0)$/.test(value)) return facts;
  const shared = { object, system, proof: annotationProof(object, SKIP) };
  const remedy = { text: 'Resume it:', command: `kubectl annotate ${kubectlTarget(object)} ${SKIP}-` };
  return [
    ...facts,
    /^(true|True|TRUE|t|T|1)$/.test(value)
      ? pause({
          ...shared,
          state: 'active',
          summary: 'is skipped by Argo CD',
          effect: 'It is neither compared nor synced.',
          remedy,
        })
      : pause({
          ...shared,
          state: 'ineffective',
          summary: 'is not paused',
          effect: `Argo CD does not read ${JSON.stringify(value)} as true.`,
          remedy: `Set ${SKIP} to "true".`,
        }),
  ];
}

const STATUSES = new Map<string, HealthStatus>([
  ['Healthy', 'healthy'],
  ['Progressing', 'progressing'],
  ['Missing', 'progressing'],
  ['Degraded', 'degraded'],
]);

export function healthOf(application: Resource): Health | undefined {
  const { body } = application;
  const error = conditionsOf(application).find(({ type }) => type.endsWith('Error'));
  if (error) return { ...healthFrom('degraded', application, error), own: error.type !== 'SyncError' };
  const phase = getString(body, 'status', 'operationState', 'phase');
  const sync = getString(body, 'status', 'sync', 'status');
  if ((phase === 'Failed' || phase === 'Error') && sync !== 'Synced') {
    const message = getString(body, 'status', 'operationState', 'message');
    return health('degraded', 'the last sync failed', application, ['status', 'operationState', 'phase'], { message });
  }
  const said = getString(body, 'status', 'health', 'status');
  if (said === undefined) return undefined;
  return health(STATUSES.get(said) ?? 'unknown', sync === undefined ? said : `${said}, ${sync}`, application, [
    'status',
    'health',
    'status',
  ]);
}

export function originsOf(application: Resource): Origin[] {
  const { body } = application;
  return sourcePaths(application).map((path, position) => {
    const field = (key: string): string | undefined => getString(body, ...path, key);
    // status.sync holds what is compared against; what was deployed is in the last operation.
    const revision = [['operationState', 'syncResult'], ['sync']]
      .map(
        (place) =>
          getStrings(body, 'status', ...place, 'revisions')[position] ??
          getString(body, 'status', ...place, 'revision'),
      )
      .find(Boolean);
    const type = field('chart') ? 'chart' : field('repoURL')?.startsWith('oci://') ? 'oci' : 'git';
    const says = proof(application, [...path, 'repoURL'], 'is where it syncs from');
    return {
      type,
      url: field('repoURL'),
      path: field('path'),
      chart: field('chart'),
      ref: field('targetRevision'),
      revision,
      proof: says,
    };
  });
}

export function sectionsOf(application: Resource): Section[] {
  const onOff = (on: boolean): string => (on ? 'on' : 'off');
  const cascades = application.finalizers.some((name) => RESOURCES_FINALIZER.test(name));
  const rows = [
    ['Sync', isAutomated(application) ? 'automatic' : 'manual'],
    ['Prune', onOff(automates(application, 'prune'))],
    ['Self-heal', onOff(automates(application, 'selfHeal'))],
    ['On deletion', cascades ? 'its objects go too' : 'its objects stay (no resources finalizer)'],
  ];
  const notes = isLocal(application)
    ? []
    : ['Its destination seems to be another cluster, so its resource list is not joined to these objects.'];
  return [{ title: 'Argo CD', rows, notes }];
}

export function historyOf(application: Resource): HistoryEntry[] {
  return getList(application.body, 'status', 'history').map((entry, position) => {
    const by = getBoolean(entry, 'initiatedBy', 'automated')
      ? 'automatically'
      : `for ${getString(entry, 'initiatedBy', 'username') ?? 'an unrecorded user'}`;
    const revision = getString(entry, 'revision') ?? getStrings(entry, 'revisions').join(', ');
    const says = proof(application, ['status', 'history', position], 'records it');
    return {
      time: getString(entry, 'deployedAt'),
      type: 'sync',
      what: `Argo CD synced ${revision} ${by}`,
      proof: says,
    };
  });
}
