import type { Applied, Controller, Moment, Origin, Section } from '../../graph/controller.js';
import { labelProof } from '../../graph/evidence.js';
import { NO_FACTS } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Health } from '../../graph/health.js';
import type { Node } from '../../graph/node.js';
import { credentialsIn } from '../../graph/secrets.js';
import { text } from '../../model/json.js';
import { changes } from './changes.js';
import { claimsByRelease, manifestProof, markerClaim, membersOf } from './members.js';
import { isRecordOfRelease, type Revision } from './records.js';
import { deployedRevision, RELEASE, RELEASE_NAME, releaseNodes, revisionsOf } from './releases.js';
import { uninstall } from './uninstall.js';

export const helm: Controller = {
  system: 'helm',
  title: 'Helm',
  ...changes,
  managers: ['helm', 'Helm'],
  genericManagers: ['Go-http-client'],
  kinds: () => [{ group: 'helm.sh', kind: 'Release', plural: 'releases', namespaced: true, shortNames: [] }],
  nodes: releaseNodes,
  facts(object, index) {
    if (object.type === RELEASE) return claimsByRelease(object, index);
    return object.annotations[RELEASE_NAME] ? markerClaim(object, index) : NO_FACTS;
  },
  health: releaseHealth,
  plumbing: (object) => (isRecordOfRelease(object) ? 'a record of a Helm release' : undefined),
  deletion: (object, graph) => (object.type === RELEASE ? uninstall(object, graph) : []),
  origins: chartOf,
  sections: revisionTable,
  history: (object) => revisionsOf(object).map(deployment),
  applied: storedManifest,
  secrets: (object) => credentialsIn(deployedRevision(object)?.payload()?.config),
  conceals: (object, [first]) => isRecordOfRelease(object) && first === 'data',
};

function releaseHealth(release: Node): Health | undefined {
  const [latest] = revisionsOf(release);
  if (!latest) return undefined;
  const { status, number, record } = latest;
  const shared = { reason: `revision ${number} is ${status}`, proof: labelProof(record, 'status') };
  if (status === 'deployed' || status === 'uninstalled') return { ...shared, status: 'healthy' };
  if (status === 'failed')
    return { ...shared, status: 'degraded', message: text(latest.payload(), 'info', 'description') };
  if (!/^pending-|^uninstalling$/.test(status)) return { ...shared, status: 'unknown' };
  return { ...shared, status: 'progressing', since: text(record.body, 'metadata', 'creationTimestamp') };
}

function chartField(revision: Revision | undefined, field: string): string | undefined {
  return text(revision?.payload(), 'chart', 'metadata', field);
}

/** A record does not say which repository its chart came from. */
function chartOf(release: Node): Origin[] {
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

function revisionTable(release: Node): Section[] {
  const rows = revisionsOf(release).map((revision) => [
    String(revision.number),
    revision.status,
    revision.payload()
      ? `${chartField(revision, 'name') ?? '?'} ${chartField(revision, 'version') ?? ''}`
      : 'record unreadable',
    text(revision.payload(), 'info', 'last_deployed')?.replace(/\.\d+/, '') ?? '',
  ]);
  return rows.length === 0
    ? []
    : [{ title: 'Helm revisions', columns: ['Revision', 'Status', 'Chart', 'Deployed'], rows }];
}

function deployment(revision: Revision): Moment {
  const { record, number, status } = revision;
  const chart = [chartField(revision, 'name'), chartField(revision, 'version')].filter(Boolean).join(' ');
  return {
    time: text(revision.payload(), 'info', 'last_deployed') ?? text(record.body, 'metadata', 'creationTimestamp'),
    type: 'release',
    what: `Helm revision ${number}${chart && ` of ${chart}`}, now ${status}`,
    proof: labelProof(record, 'version'),
  };
}

function storedManifest(object: Node, graph: Graph): Applied | undefined {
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
