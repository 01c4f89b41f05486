// The little that has to be remembered about some files to tell which cluster they came from, and when.
import { getString } from '../../model/json.js';
import { isEvent } from '../../model/kinds.js';
import type { KubeObject } from '../../model/object.js';
import { newestTime } from '../../model/capture-time.js';
import { parseTime } from '../../model/time.js';
import type { FileContents } from '../contents.js';

/** Its uid is the usual identity of a cluster, because it is created with the cluster and cannot be deleted. */
export const KUBE_SYSTEM = 'Namespace/kube-system';

interface Identity {
  readonly uid: string;
  readonly ownerUid: string | undefined;
  readonly createdAt: number | undefined;
}

export interface Fingerprint {
  readonly files: string[];
  /** By object id. */
  readonly identities: Map<string, Identity>;
  /** The newest time that the objects mention. */
  time: number;
  /** The format, if these files are exactly one bundle. */
  format?: string;
}

/** `unknown` means that nothing shows whether they belong together. */
export type Relation = 'same-capture' | 'other-time' | 'other-cluster' | 'unknown';

/** Fewer kinds than this are a partial dump, however many objects it has. */
const FEWEST_KINDS_OF_WHOLE_CAPTURE = 4;

export function fingerprintObjects(file: string, objects: readonly KubeObject[]): Fingerprint {
  const identities = new Map<string, Identity>();
  for (const { id, type, uid, body } of objects) {
    // Events are many, and their names are random.
    if (uid === undefined || isEvent(type)) continue;
    const ownerUid = getString(body, 'metadata', 'ownerReferences', 0, 'uid');
    identities.set(detach(id), {
      uid: detach(uid),
      ownerUid: ownerUid && detach(ownerUid),
      createdAt: parseTime(getString(body, 'metadata', 'creationTimestamp')),
    });
  }
  return { files: [file], identities, time: newestTime(objects) ?? 0 };
}

export function fingerprintFile({ file, objects, fragments }: FileContents): Fingerprint {
  const fingerprint = fingerprintObjects(file, objects);
  // Some bundles leave out the kind, for which the name of the file's folder then stands in.
  for (const { entry } of fragments) {
    const [uid, namespace, name] = ['uid', 'namespace', 'name'].map((key) => getString(entry.value, 'metadata', key));
    if (uid === undefined || name === undefined) continue;
    const id = [file.split('/').at(-2), namespace, name].join('/');
    fingerprint.identities.set(detach(id), { uid: detach(uid), ownerUid: undefined, createdAt: undefined });
  }
  return fingerprint;
}

/** A string that was sliced from a file keeps the file's whole text in memory, and a copy does not. */
function detach(text: string): string {
  return Buffer.from(text).toString();
}

export function mergeFingerprints(parts: readonly Fingerprint[]): Fingerprint {
  const merged: Fingerprint = { files: [], identities: new Map(), time: 0 };
  for (const part of parts) addFingerprint(merged, part);
  return merged;
}

export function addFingerprint(target: Fingerprint, part: Fingerprint): void {
  target.format = target.files.length === 0 ? part.format : undefined;
  for (const file of part.files) target.files.push(file);
  for (const [id, identity] of part.identities) target.identities.set(id, identity);
  target.time = Math.max(target.time, part.time);
}

export function relate(a: Fingerprint, b: Fingerprint): Relation {
  const [smaller, larger] = a.identities.size <= b.identities.size ? [a, b] : [b, a];
  let same = 0;
  let different = 0;
  let coexisted = false;
  for (const [id, one] of smaller.identities) {
    const other = larger.identities.get(id);
    if (!other) continue;
    // A controller such as a StatefulSet creates a Pod again under the same name.
    if (one.uid === other.uid || (one.ownerUid !== undefined && one.ownerUid === other.ownerUid)) same += 1;
    else {
      different += 1;
      coexisted ||= isCreatedDuring(one, other, larger.time) || isCreatedDuring(other, one, smaller.time);
    }
  }
  const [first, second] = [a, b].map(({ identities }) => identities.get(KUBE_SYSTEM)?.uid);
  const hasClusterUids = first !== undefined && second !== undefined;
  // One differing uid may be an object that was deleted and created again, unless both existed at once. A file with a
  // single object is no capture of a cluster.
  const isEnough = different > 1 || (coexisted && smaller.identities.size > 1);
  if (hasClusterUids ? first !== second : different > same && isEnough) return 'other-cluster';
  if (same === 0) return 'unknown';
  const isRepeat = 2 * (same + different) > larger.identities.size && a.time !== b.time;
  const isWhole = hasClusterUids || (a.format !== undefined && a.format === b.format);
  return isRepeat && isWhole && countKinds(smaller) >= FEWEST_KINDS_OF_WHOLE_CAPTURE ? 'other-time' : 'same-capture';
}

/** Whether `one` was created while `other`, which was still there at `seenAt`, existed. */
function isCreatedDuring(one: Identity, other: Identity, seenAt: number): boolean {
  if (one.createdAt === undefined || other.createdAt === undefined) return false;
  return other.createdAt <= one.createdAt && one.createdAt < seenAt;
}

function countKinds({ identities }: Fingerprint): number {
  return new Set(Array.from(identities.keys(), (id) => id.slice(0, id.indexOf('/')))).size;
}
