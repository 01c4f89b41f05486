import { EVERY_KIND } from '../../graph/dispatch.js';
import { manifestProof } from '../shared/helm-releases.js';
import type { Applied, Controller, HistoryEntry, Origin, Section } from '../../graph/controller.js';
import { labelProof } from '../../model/evidence.js';
import { NO_FACTS } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { credentialsIn } from '../../graph/secrets.js';
import { getString } from '../../model/json.js';
import { deployer } from './changes.js';
import { claimsByRelease, markerClaim, membersOf } from './members.js';
import { isRecordOfRelease, type Revision } from '../shared/helm-records.js';
import { deployedRevision, RELEASE, RELEASE_NAME, releaseNodes, revisionsOf } from '../shared/helm-releases.js';
import { uninstall } from './uninstall.js';

export const helm: Controller = {
  system: 'helm',
  title: 'Helm',
  managers: ['helm', 'Helm'],
  genericManagers: ['Go-http-client'],
  kinds: () => [{ group: 'helm.sh', kind: 'Release', plural: 'releases', namespaced: true, shortNames: [] }],
  derivedObjects: releaseNodes,
  owners: (object, index) => (object.annotations[RELEASE_NAME] ? markerClaim(object, index) : NO_FACTS),
  deployer,
  resources: [
    {
      match: RELEASE,
      facts: claimsByRelease,
      health: releaseHealth,
      deletion: uninstall,
      origins: chartOf,
      sections: revisionTable,
      history: (object) => revisionsOf(object).map(deployment),
      secrets: (object) => credentialsIn(deployedRevision(object)?.payload()?.config),
    },
    {
      match: ['Secret', 'ConfigMap'],
      systemGenerated: (object) => (isRecordOfRelease(object) ? 'a record of a Helm release' : undefined),
      conceals: (object, [first]) => isRecordOfRelease(object) && first === 'data',
    },
    { match: EVERY_KIND, applied: storedManifest },
  ],
};

function releaseHealth(release: Resource): Health | undefined {
  const [latest] = revisionsOf(release);
  if (!latest) return undefined;
  const { status, number, record } = latest;
  const shared = { reason: `revision ${number} is ${status}`, proof: labelProof(record, 'status') };
  if (status === 'deployed' || status === 'uninstalled') return { ...shared, status: 'healthy' };
  if (status === 'failed')
    return { ...shared, status: 'degraded', message: getString(latest.payload(), 'info', 'description') };
  if (!/^pending-|^uninstalling$/.test(status)) return { ...shared, status: 'unknown' };
  return { ...shared, status: 'progressing', since: getString(record.body, 'metadata', 'creationTimestamp') };
}

function chartField(revision: Revision | undefined, field: string): string | undefined {
  return getString(revision?.payload(), 'chart', 'metadata', field);
}

/** A record does not say which repository its chart came from. */
function chartOf(release: Resource): Origin[] {
  const revision = deployedRevision(release);
  const chart = chartField(revision, 'name');
  if (!revision || chart === undefined) return [];
  return [
    {
      type: 'chart',
      chart,
      revision: chartField(revision, 'version'),
      proof: manifestProof(revision, 'names the chart'),
    },
  ];
}

function revisionTable(release: Resource): Section[] {
  const rows = revisionsOf(release).map((revision) => [
    String(revision.number),
    revision.status,
    revision.payload()
      ? `${chartField(revision, 'name') ?? '?'} ${chartField(revision, 'version') ?? ''}`
      : 'record unreadable',
    getString(revision.payload(), 'info', 'last_deployed')?.replace(/\.\d+/, '') ?? '',
  ]);
  return rows.length === 0
    ? []
    : [{ title: 'Helm revisions', columns: ['Revision', 'Status', 'Chart', 'Deployed'], rows }];
}

function deployment(revision: Revision): HistoryEntry {
  const { record, number, status } = revision;
  const chart = [chartField(revision, 'name'), chartField(revision, 'version')].filter(Boolean).join(' ');
  return {
    time:
      getString(revision.payload(), 'info', 'last_deployed') ?? getString(record.body, 'metadata', 'creationTimestamp'),
    type: 'release',
    what: `Helm revision ${number}${chart && ` of ${chart}`}, now ${status}`,
    proof: labelProof(record, 'version'),
  };
}

function storedManifest(object: Resource, graph: Graph): Applied | undefined {
  const owner = graph.ownerOf(object)?.owner;
  const member = owner?.type === RELEASE ? membersOf(owner, graph.index)?.get(object) : undefined;
  if (!member) return undefined;
  const { revision, body } = member;
  return {
    record: `revision ${revision.number} of the Helm release`,
    body,
    proof: manifestProof(revision, 'holds the manifest'),
  };
}
