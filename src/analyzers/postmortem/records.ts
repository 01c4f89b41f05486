// The inputs of a post-mortem, and the record that is kept for each object that went.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { mergeLogs, type AuditLog, type AuditWrite } from '../../model/audit.js';
import type { Evidence } from '../../model/evidence.js';
import { Failure } from '../../model/failure.js';
import { formatId, type Ref } from '../../model/id.js';
import { getNumber, getString, type JsonObject } from '../../model/json.js';
import { CRD, KindTable } from '../../model/kind-table.js';
import { compareText } from '../../model/order.js';
import { parseTime } from '../../model/time.js';
import { backupsOf, type VolumeBackup } from '../backups/volume-backups.js';
import { deletionModelOf } from '../deletion/graph-model.js';
import type { DeletionSpec } from '../deletion/model.js';
import { refOfTarget, targetKeyOf } from '../history/audit.js';
import type { ChainLink } from './answer.js';

export const CLAIM = 'PersistentVolumeClaim';
export const VOLUME = 'PersistentVolume';
export const SECOND = 1000;

/** At least one is needed. An audit log inside a capture is used too. */
export interface PostmortemGraphs {
  readonly before?: Graph;
  readonly after?: Graph;
  readonly audit?: Graph;
}

export class Inputs {
  readonly before: Graph | undefined;
  readonly after: Graph | undefined;
  readonly log: AuditLog | undefined;
  /** Any of the graphs, for what they all know about controllers. */
  readonly graph: Graph;
  readonly kinds = new KindTable();

  constructor({ before, after, audit }: PostmortemGraphs) {
    const graphs = [before, after, audit].filter((graph) => graph !== undefined);
    if (!graphs[0]) throw new Failure('a post-mortem needs a capture or an audit log');
    [this.before, this.after, this.graph] = [before, after, graphs[0]];
    this.log = mergeLogs(graphs.flatMap(({ snapshot }) => snapshot.audit ?? []));
    for (const { index } of graphs) this.kinds.add(index.kinds.all);
  }

  writesTo(ref: Ref): AuditWrite[] {
    return this.log?.writesTo(targetKeyOf(ref, this.kinds)) ?? [];
  }

  targetOf({ target }: AuditWrite): string {
    return formatId(refOfTarget(target, this.kinds));
  }

  /** Whether the capture from afterwards would hold the object. Nothing outlives its Namespace or its CRD. */
  isShownGone(object: Resource): boolean {
    const { after, kinds } = this;
    if (!after) return false;
    const lacks = (type: string, id: string): boolean =>
      this.before?.index.get(id) !== undefined && !after.index.get(id) && !!after.index.collected(type, '');
    return (
      after.index.collected(object.derived ? 'Secret' : object.type, object.namespace) !== undefined ||
      lacks('Namespace', `Namespace/${object.namespace}`) ||
      lacks(CRD, `${CRD}/${kinds.get(object.type)?.plural ?? ''}.${object.group}`)
    );
  }

  /** The copies of a volume from before that still exist. One that only the earlier capture lists may have gone too. */
  backupsOf(object: Resource, went: (backup: Resource) => boolean): VolumeBackup[] {
    const { before, after } = this;
    if (!before) return [];
    const unlisted = backupsOf(object, before).filter(({ id }) => {
      const backup = before.index.get(id);
      return backup && !after?.index.get(id) && !this.isShownGone(backup) && !went(backup);
    });
    return [...(after ? backupsOf(object, before, after) : []), ...unlisted].sort((a, b) =>
      compareText(b.time ?? '', a.time ?? ''),
    );
  }

  hasFewerReplicas(id: string): boolean {
    const [was, is] = [this.before, this.after].map((graph) =>
      getNumber(graph?.index.get(id)?.body, 'spec', 'replicas'),
    );
    return was !== undefined && is !== undefined && is < was;
  }

  /** What deleting the object depended on, as the capture from before shows it. */
  specOf(object: Resource | undefined): DeletionSpec {
    return object && this.before ? deletionModelOf(this.before).specOf(object.id) : {};
  }
}

/** One object that is gone or going. A name that was used twice has two records. */
export interface Deletion {
  readonly id: string;
  readonly ref: Ref;
  /** The object in the capture from before. */
  readonly object?: Resource;
  readonly state: ChainLink['state'];
  readonly basis: ChainLink['basis'];
  /** What the audit log kept of the object. */
  readonly outline?: JsonObject;
  /** The accepted writes to it, oldest first. */
  readonly writes: readonly AuditWrite[];
  /** The request that began its deletion. */
  readonly request?: AuditWrite;
  /** Other requests for its deletion, which may have been real too. */
  readonly repeats: readonly AuditWrite[];
  readonly dismissed: readonly Dismissal[];
  /** The deletion that this one followed from. */
  link?: Link;
  /** The edit that a controller answered by deleting it. */
  edit?: AuditWrite;
}

export interface Dismissal {
  readonly write: AuditWrite;
  readonly because: string;
}

export interface Link {
  readonly parent: Deletion;
  readonly because: string;
  readonly evidence?: Evidence;
}

export function rootOf(deletion: Deletion): Deletion {
  let root = deletion;
  while (root.link) root = root.link.parent;
  return root;
}

/** When its deletion began, or else that of the nearest object that it went with. */
export function startOf(deletion: Deletion): number | undefined {
  let known = deletion;
  while (!known.request && known.link) known = known.link.parent;
  return known.request?.time;
}

export function createdAt(object: Resource | undefined): number | undefined {
  return parseTime(getString(object?.body, 'metadata', 'creationTimestamp'));
}

/** An encrypted Secret in an etcd snapshot has no uid, and is then known by its name alone. */
export function isSameObject(a: Resource, b: Resource): boolean {
  return a.uid === undefined || b.uid === undefined || a.uid === b.uid;
}
