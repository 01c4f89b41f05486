// The auditor's view of the deletion model: all the data in a cluster, what would destroy it, and what protects it.
import type { Loss, Reason } from '../../graph/deletion-facts.js';
import { isCustomKind } from '../../graph/dispatch.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { proof, toEvidence } from '../../model/evidence.js';
import { parseId, typeOf } from '../../model/id.js';
import { getString } from '../../model/json.js';
import { CRD } from '../../model/kind-table.js';
import { append, compareText, groupBy, unique } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import { backupsOf, bindingOf } from '../backups/volume-backups.js';
import { deletionFactsOf } from '../deletion/finalizers.js';
import { deletionModelFor } from '../deletion/input-model.js';
import type { DeletionModel, Id } from '../deletion/model.js';
import type { Protection, Risk, Risks } from './answer.js';
import { findDestroyers } from './destroyers.js';

export type { Protection, Risk, Risks };

const CLAIM = 'PersistentVolumeClaim';
const VOLUME = 'PersistentVolume';
const BACKUP_TYPES = ['VolumeSnapshot.snapshot.storage.k8s.io', 'Backup.velero.io'];
const LEAST_BACKED_UP_FIRST: readonly Risk['backedUp'][] = ['no', 'unknown', 'unconfirmed', 'yes'];

type Data = Pick<Loss, 'kind' | 'what'> & Reason<Id> & { readonly isRetained?: boolean };

export function risksOf(graph: Graph, model = deletionModelFor(graph, [], true)): Risks {
  const { ids, losses, deletions } = findDestroyers(
    model,
    graph.index.objects.map(({ id }) => id),
  );
  const protections = findProtections(model, ids);
  const data = new Map<Id, Data>([...findRetained(graph), ...losses]);
  const risks = [...data].flatMap(([id, each]): Risk[] => {
    const object = graph.index.get(id);
    const owners = object ? graph.chainOf(object).map(({ owner }) => owner.id) : [];
    // A storage system's volume and its replicas stand for the same data.
    if (owners.some((owner) => data.get(owner)?.what === each.what)) return [];
    const { claim, volume } = object ? bindingOf(object, graph.index) : {};
    const holder = claim ?? object;
    const holders = unique([
      id,
      ...(holder ? [holder, ...graph.chainOf(holder).map(({ owner }) => owner)] : []).map((one) => one.id),
    ]);
    const destroyers = (deletions.get(id) ?? []).sort((a, b) => a.size - b.size || compareText(a.id, b.id));
    const destroyedBy = destroyers.map((deletion) => deletion.id);
    const retention = each.isRetained ? [{ from: holder?.id ?? id, because: each.because, evidence: each.proof }] : [];
    const partial =
      destroyedBy.length === 0 && each.isRetained ? [] : holders.flatMap((one) => protections.get(one) ?? []);
    return [
      {
        id: holder?.id ?? id,
        type: each.kind,
        what: each.what,
        volume: volume?.id ?? null,
        size:
          getString(volume?.body, 'spec', 'capacity', 'storage') ??
          getString(claim?.body, 'spec', 'resources', 'requests', 'storage') ??
          null,
        owner: (holder && findUser(holder, each.kind, graph)?.id) ?? null,
        destroyedBy,
        protections: [...retention, ...partial.filter(({ from }) => !destroyedBy.includes(from))],
        ...describeBackup(claim ?? volume, graph),
        evidence: each.proof,
      },
    ];
  });
  return { risks: risks.sort(compareRisks), unknown: findUnknown(model, ids), caveats: listCaveats(graph) };
}

/** The data that its own policy keeps, whatever is deleted. */
function findRetained(graph: Graph): [Id, Data][] {
  return graph.index.objects.flatMap((object): [Id, Data][] => {
    if (object.type === VOLUME || object.type === CLAIM) return findRetainedVolume(object, graph);
    if (!isCustomKind(object)) return [];
    return deletionFactsOf(object, graph).flatMap((fact): [Id, Data][] =>
      fact.is === 'retains'
        ? [[object.id, { ...fact, proof: fact.proof && toEvidence(fact.proof), isRetained: true }]]
        : [],
    );
  });
}

function findRetainedVolume(object: Resource, graph: Graph): [Id, Data][] {
  const { claim, volume } = bindingOf(object, graph.index);
  const path = ['spec', 'persistentVolumeReclaimPolicy'];
  const wasUsed = claim !== undefined || getString(volume?.body, 'spec', 'claimRef', 'name') !== undefined;
  const retained = { kind: 'volume', isRetained: true } as const;
  const what = claim ? `the data of volume claim ${claim.namespace}/${claim.name}` : `the data of ${nameOf(object)}`;
  if (object === volume && wasUsed && (getString(volume.body, ...path) ?? 'Retain') === 'Retain') {
    const says = toEvidence(proof(volume, path, 'is Retain'));
    return [[volume.id, { ...retained, what, because: 'its reclaim policy is Retain', proof: says }]];
  }
  // If deleting the claim destroys its data, that loss takes the place of this entry.
  const isBound = getString(claim?.body, 'spec', 'volumeName') !== undefined;
  return !volume && isBound
    ? [[object.id, { ...retained, what, because: 'its StorageClass retains its volumes' }]]
    : [];
}

/** By the id of the object that is kept, or whose deletion is refused. */
function findProtections(model: DeletionModel, ids: Iterable<Id>): Map<Id, Protection[]> {
  const found = new Map<Id, Protection[]>();
  for (const from of ids) {
    const { guards = [], spared = [] } = model.specOf(from);
    for (const { because, proof: evidence } of guards) append(found, from, { from, because, evidence });
    for (const { object, because, proof: evidence } of spared) append(found, object, { from, because, evidence });
  }
  return found;
}

/**
 * The custom resource that is no deployer, or else the workload, that owns or mounts the object. For a volume that is
 * the nearest, such as its database. For an external resource it is the topmost, such as a Crossplane claim.
 */
function findUser(object: Resource, kind: Loss['kind'], graph: Graph): Resource | undefined {
  const mounting = graph.dependenciesOn(object).find((need) => need.object.type === 'Pod')?.object;
  const links = [object, ...(mounting ? [mounting] : [])].flatMap((each) => graph.chainOf(each));
  const owners = links.filter(({ collected, system }) => collected ?? !graph.controllerOf(system)?.deployer);
  const users = owners.map(({ owner }) => owner).filter(({ derived, type }) => !derived && type !== 'ReplicaSet.apps');
  return (kind === 'volume' ? users.find(isCustomKind) : users.findLast(isCustomKind)) ?? users[0] ?? mounting;
}

function describeBackup(volume: Resource | undefined, graph: Graph): Pick<Risk, 'backup' | 'backedUp'> {
  const backups = volume ? backupsOf(volume, graph) : [];
  const backup = backups.find(({ confirmed }) => confirmed) ?? backups[0];
  if (backup) return { backup, backedUp: backup.confirmed ? 'yes' : 'unconfirmed' };
  return { backup: null, backedUp: volume && showsBackups(graph) ? 'no' : 'unknown' };
}

function showsBackups({ index }: Graph): boolean {
  return index.snapshot.coverage.everyKind || BACKUP_TYPES.every((type) => index.ofType(type).length > 0);
}

export function compareRisks(a: Risk, b: Risk): number {
  return (
    Number(a.destroyedBy.length === 0) - Number(b.destroyedBy.length === 0) ||
    LEAST_BACKED_UP_FIRST.indexOf(a.backedUp) - LEAST_BACKED_UP_FIRST.indexOf(b.backedUp) ||
    Number(a.type === 'external') - Number(b.type === 'external') ||
    Math.sign(a.protections.length) - Math.sign(b.protections.length) ||
    b.destroyedBy.length - a.destroyedBy.length ||
    compareText(a.id, b.id)
  );
}

/** A Namespace or a CRD is in doubt whenever the capture is partial, which a caveat says once. */
function findUnknown(model: DeletionModel, ids: Iterable<Id>): Risks['unknown'] {
  const all = [...ids]
    .filter((id) => !['Namespace', CRD].includes(typeOf(parseId(id))))
    .flatMap((id) => model.specOf(id).unknownLosses?.map(({ because }) => ({ id, because })) ?? []);
  const distinct = [...groupBy(all, ({ id, because }) => `${id}\n${because}`).values()].flatMap((alike) =>
    alike.slice(0, 1),
  );
  return distinct.sort((a, b) => compareText(a.because, b.because) || compareText(a.id, b.id));
}

function listCaveats(graph: Graph): string[] {
  const { coverage, diagnostics } = graph.snapshot;
  const isDamaged = diagnostics.some(({ severity }) => severity === 'error');
  return [
    !coverage.everyKind && 'The input is not a dump of every kind, so it may lack data, and deletions that destroy it.',
    !showsBackups(graph) &&
      'VolumeSnapshots and Velero Backups were not both captured, so a volume may have a backup that is not listed.',
    isDamaged && 'Part of the input could not be read.',
  ].filter((caveat) => caveat !== false);
}
