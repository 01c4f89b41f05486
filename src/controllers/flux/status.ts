import type { HistoryEntry, Section } from '../../graph/controller.js';
import { annotationProof, proof } from '../../model/evidence.js';
import { pause, type Pause } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import { healthFrom, type Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { conditionOf } from '../../model/conditions.js';
import { getNumber, getBoolean, getList, getString } from '../../model/json.js';
import { counted, kubectlTarget } from '../../model/words.js';
import { DEPLOYERS, HELM_RELEASE, isFluxObject, isRemote, KUSTOMIZATION, prunes, system } from './names.js';
import { ignoredBecause } from './switches.js';

const OPERATOR_SWITCH = 'fluxcd.controlplane.io/reconcile';

export function pausesOf(object: Resource): Pause[] {
  const shared = { object, system, state: 'active' } as const;
  const effect = DEPLOYERS.has(object.type)
    ? 'Flux applies, corrects and prunes nothing for it.'
    : 'Flux fetches nothing new for it.';
  if (getBoolean(object.body, 'spec', 'suspend') === true) {
    const remedy = {
      text: 'Resume it:',
      command: `kubectl patch ${kubectlTarget(object)} --type merge -p '{"spec":{"suspend":false}}'`,
    };
    return [
      pause({
        ...shared,
        summary: 'is suspended',
        effect,
        remedy,
        proof: proof(object, ['spec', 'suspend'], 'is true'),
      }),
    ];
  }
  if (object.group === 'fluxcd.controlplane.io' && object.annotations[OPERATOR_SWITCH] === 'disabled') {
    const remedy = { text: 'Resume it:', command: `kubectl annotate ${kubectlTarget(object)} ${OPERATOR_SWITCH}-` };
    return [
      pause({ ...shared, summary: 'is paused', effect, remedy, proof: annotationProof(object, OPERATOR_SWITCH) }),
    ];
  }
  return [];
}

/** An object that Flux was told to leave alone. On a deployer the switch only detaches it: it goes on working. */
export function exemptionOf(object: Resource): Pause[] {
  const ignored = object.labels['kustomize.toolkit.fluxcd.io/name'] && !isFluxObject(object) && ignoredBecause(object);
  if (!ignored || !ignored.proof || getList(object.body, 'metadata', 'ownerReferences').length > 0) return [];
  const effect = `Flux neither updates nor deletes it, because ${ignored.because}.`;
  const remedy = 'Remove that label or annotation, in Git too if it is there.';
  return [
    pause({ object, system, state: 'active', summary: 'is exempt from Flux', effect, remedy, proof: ignored.proof }),
  ];
}

export function healthOf(object: Resource): Health | undefined {
  if (!isFluxObject(object)) return undefined;
  if (object.kind === 'HelmRepository' && getString(object.body, 'spec', 'type') === 'oci' && object.live) {
    return { status: 'healthy', reason: 'static, so it has no status' };
  }
  const stalled = conditionOf(object, 'Stalled', 'True');
  const ready = conditionOf(object, 'Ready');
  if (stalled) return healthFrom('degraded', object, stalled);
  if (!ready) return undefined;
  if (ready.status === 'True') return healthFrom('healthy', object, ready);
  const waiting = ready.status !== 'False' || ready.reason === 'Progressing' || ready.reason === 'DependencyNotReady';
  // A failed health check or upgrade usually echoes a workload beneath it.
  const own =
    !waiting && ready.reason !== 'HealthCheckFailed' && !/^(Install|Upgrade|Test|Rollback)/.test(ready.reason ?? '');
  return { ...healthFrom(waiting ? 'progressing' : 'degraded', object, ready), own };
}

export function sectionsOf(object: Resource, graph: Graph): Section[] {
  if (object.type !== KUSTOMIZATION && object.type !== HELM_RELEASE) return [];
  const { body } = object;
  const rows: string[][] = [];
  const notes: string[] = [];
  if (object.type === KUSTOMIZATION) {
    const applied = getString(body, 'status', 'lastAppliedRevision');
    const source = graph.needsOf(object).find(({ role }) => role === 'source')?.target;
    const newest = getString(source?.body, 'status', 'artifact', 'revision');
    rows.push(
      ['Prune', prunes(object) ? 'on' : 'off'],
      ['Deletion policy', getString(body, 'spec', 'deletionPolicy') ?? 'MirrorPrune'],
    );
    if (applied) rows.push(['Applied revision', applied]);
    if (applied && newest && newest !== applied) notes.push(`It is behind: its source is at ${newest}.`);
    const waits = getBoolean(body, 'spec', 'wait') === true || getList(body, 'spec', 'healthChecks').length > 0;
    if (!waits) notes.push('Its Ready condition covers applying only, not the health of what it applies.');
  } else {
    rows.push(['Drift detection', getString(body, 'spec', 'driftDetection', 'mode') ?? 'disabled']);
  }
  if (isRemote(object)) notes.push('It applies to another cluster, so its inventory is not joined to these objects.');
  return [{ title: 'Flux', rows, notes }];
}

export function historyOf(object: Resource): HistoryEntry[] {
  if (object.type !== KUSTOMIZATION && object.type !== HELM_RELEASE) return [];
  return getList(object.body, 'status', 'history').map((entry, position) => {
    const field = (...path: string[]): string => getString(entry, ...path) ?? '?';
    const what =
      object.type === HELM_RELEASE
        ? `Flux deployed ${field('chartName')} ${field('chartVersion')} as revision ${getNumber(entry, 'version') ?? '?'}, now ${field('status')}`
        : `Flux reconciled ${field('metadata', 'revision')}: ${field('lastReconciledStatus')} (${counted(getNumber(entry, 'totalReconciliations') ?? 1, 'pass', 'passes')})`;
    const time = getString(entry, 'firstReconciled') ?? getString(entry, 'lastDeployed');
    return { time, type: 'sync', what, proof: proof(object, ['status', 'history', position], 'records it') };
  });
}
