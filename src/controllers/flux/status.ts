// What the status of a Flux object says about its health and its past.
import type { HistoryEntry, Section } from '../../graph/description.js';
import type { Graph } from '../../graph/graph.js';
import { healthFrom, type Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { conditionOf } from '../../model/conditions.js';
import { proof } from '../../model/evidence.js';
import { getBoolean, getList, getNumber, getString, type Json } from '../../model/json.js';
import { counted } from '../../model/words.js';
import { sourceOf } from './dependencies.js';
import { HELM_RELEASE, isRemote, prunes } from './names.js';

export function healthOf(object: Resource): Health | undefined {
  if (object.kind === 'HelmRepository' && getString(object.body, 'spec', 'type') === 'oci' && object.live) {
    return { status: 'healthy', reason: 'static, so it has no status' };
  }
  const stalled = conditionOf(object, 'Stalled', 'True');
  const ready = conditionOf(object, 'Ready');
  if (stalled) return healthFrom('degraded', object, stalled);
  if (!ready) return undefined;
  if (ready.status === 'True') return healthFrom('healthy', object, ready);
  const waiting = ready.status !== 'False' || ready.reason === 'Progressing' || ready.reason === 'DependencyNotReady';
  // A failed health check or Helm action is usually caused by one of the workloads that it deployed.
  const own =
    !waiting && ready.reason !== 'HealthCheckFailed' && !/^(Install|Upgrade|Test|Rollback)/.test(ready.reason ?? '');
  return { ...healthFrom(waiting ? 'progressing' : 'degraded', object, ready), own };
}

export function sectionsOf(deployer: Resource, graph: Graph): Section[] {
  const { body } = deployer;
  const rows: string[][] = [];
  const notes: string[] = [];
  if (deployer.type === HELM_RELEASE) {
    rows.push(['Drift detection', getString(body, 'spec', 'driftDetection', 'mode') ?? 'disabled']);
  } else {
    const applied = getString(body, 'status', 'lastAppliedRevision');
    const newest = getString(sourceOf(deployer, graph)?.target.body, 'status', 'artifact', 'revision');
    rows.push(
      ['Prune', prunes(deployer) ? 'on' : 'off'],
      ['Deletion policy', getString(body, 'spec', 'deletionPolicy') ?? 'MirrorPrune'],
    );
    if (applied) rows.push(['Applied revision', applied]);
    if (applied && newest && newest !== applied) notes.push(`It is behind: its source is at ${newest}.`);
    const waits = getBoolean(body, 'spec', 'wait') === true || getList(body, 'spec', 'healthChecks').length > 0;
    if (!waits) notes.push('Its Ready condition covers applying only, not the health of what it applies.');
  }
  if (isRemote(deployer))
    notes.push('It applies to another cluster, so the objects that it lists are not in this one.');
  return [{ title: 'Flux', rows, notes }];
}

export function historyOf(deployer: Resource, graph: Graph): HistoryEntry[] {
  const describe = deployer.type === HELM_RELEASE ? describeRelease : describeReconciliation;
  const entries = getList(deployer.body, 'status', 'history').map((entry, position): HistoryEntry => {
    const time = getString(entry, 'firstReconciled') ?? getString(entry, 'lastDeployed');
    const says = proof(deployer, ['status', 'history', position], 'records it');
    return { time, type: 'sync', what: describe(entry), proof: says };
  });
  return entries.length > 0 ? entries : lastAppliedRevision(deployer, graph);
}

function describeRelease(entry: Json): string {
  const field = (key: string): string => getString(entry, key) ?? '?';
  const revision = getNumber(entry, 'version') ?? '?';
  return `Flux deployed ${field('chartName')} ${field('chartVersion')} as revision ${revision}, now ${field('status')}`;
}

function describeReconciliation(entry: Json): string {
  const revision = getString(entry, 'metadata', 'revision') ?? getString(entry, 'digest') ?? '?';
  const times = counted(getNumber(entry, 'totalReconciliations') ?? 1, 'time');
  return `Flux reconciled ${revision}: ${getString(entry, 'lastReconciledStatus') ?? '?'} (${times})`;
}

/**
 * kustomize-controller keeps no history before 1.7. It applies a revision as soon as the source has fetched it, so the
 * artifact's time is the best there is. The Ready condition's time is no guide, since every reconciliation renews it.
 */
function lastAppliedRevision(deployer: Resource, graph: Graph): HistoryEntry[] {
  const source = sourceOf(deployer, graph)?.target;
  const fetched = getString(source?.body, 'status', 'artifact', 'revision');
  const time = getString(source?.body, 'status', 'artifact', 'lastUpdateTime');
  const field = ['lastAppliedRevision', 'lastAttemptedRevision'].find(
    (key) => getString(deployer.body, 'status', key) === fetched,
  );
  if (fetched === undefined || time === undefined || field === undefined) return [];
  const what = `Flux fetched ${fetched}, and then ${field === 'lastAppliedRevision' ? 'applied' : 'tried to apply'} it`;
  return [{ time, type: 'sync', what, proof: proof(deployer, ['status', field], `is ${fetched}`) }];
}
