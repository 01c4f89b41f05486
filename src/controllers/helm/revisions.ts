// What the revisions of a release tell about its chart, its history and its objects.
import type { Applied } from '../../graph/controller.js';
import type { HistoryEntry, Origin, Section } from '../../graph/description.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { credentialsIn, valuesOfSecret } from '../../graph/secrets.js';
import { labelProof } from '../../model/evidence.js';
import { getString } from '../../model/json.js';
import { unique } from '../../model/order.js';
import { flattenLists, membersOf } from '../shared/helm-contents.js';
import type { Revision } from '../shared/helm-records.js';
import { deployedRevision, manifestProof, RELEASE, revisionsOf } from '../shared/helm-releases.js';

function chartField(revision: Revision, field: 'name' | 'version'): string | undefined {
  return getString(revision.payload(), 'chart', 'metadata', field);
}

function describeChart(revision: Revision): string {
  return [chartField(revision, 'name'), chartField(revision, 'version')].filter(Boolean).join(' ');
}

/** A record names its chart, but not the repository that the chart came from. */
export function originsOf(release: Resource): Origin[] {
  const revision = deployedRevision(release);
  const chart = revision && chartField(revision, 'name');
  if (!revision || chart === undefined) return [];
  const proof = manifestProof(revision, 'names the chart');
  return [{ type: 'chart', chart, revision: chartField(revision, 'version'), proof }];
}

export function sectionsOf(release: Resource): Section[] {
  const rows = revisionsOf(release).map((revision) => [
    String(revision.number),
    revision.status,
    revision.payload() ? describeChart(revision) : 'record unreadable',
    getString(revision.payload(), 'info', 'last_deployed')?.replace(/\.\d+/, '') ?? '',
  ]);
  if (rows.length === 0) return [];
  return [{ title: 'Helm revisions', columns: ['Revision', 'Status', 'Chart', 'Deployed'], rows }];
}

export function historyOf(release: Resource): HistoryEntry[] {
  return revisionsOf(release).map((revision) => {
    const { record, number, status } = revision;
    const chart = describeChart(revision);
    return {
      time:
        getString(revision.payload(), 'info', 'last_deployed') ??
        getString(record.body, 'metadata', 'creationTimestamp'),
      type: 'release',
      what: `Helm revision ${number}${chart && ` of ${chart}`}, now ${status}`,
      proof: labelProof(record, 'version'),
    };
  });
}

/** The newest revision counts as well as the deployed one, because the error of a failed upgrade can quote its values. */
export function secretsOf(release: Resource): string[] {
  return unique([revisionsOf(release)[0], deployedRevision(release)]).flatMap((revision) => {
    const objects = revision?.contents()?.documents.flatMap(flattenLists) ?? [];
    const secrets = objects.filter((body) => getString(body, 'kind') === 'Secret');
    const values = [revision?.payload()?.config, revision?.contents()?.defaults];
    return [...values.flatMap((each) => credentialsIn(each)), ...secrets.flatMap(valuesOfSecret)];
  });
}

export function storedManifestOf(object: Resource, graph: Graph): Applied | undefined {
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
