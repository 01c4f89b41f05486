// Keeps one object for each live id, whatever order the copies came in.
import { getList, getString } from '../model/json.js';
import { compareSources, type KubeObject } from '../model/object.js';
import { compareText } from '../model/order.js';
import type { Diagnostic } from '../model/snapshot.js';

/** Sorted by id, then source. Manifests are all kept, as overlays repeat an id. */
export function mergeObjects(all: KubeObject[], diagnostics: Diagnostic[]): KubeObject[] {
  all.sort((a, b) => compareText(a.id, b.id) || compareSources(a, b));
  const merged: KubeObject[] = [];
  let copies: KubeObject[] = [];
  for (const [position, object] of all.entries()) {
    const isLast = all[position + 1]?.id !== object.id;
    if (isLast && copies.length === 0) merged.push(object);
    else if (copies.push(object) && isLast) {
      for (const kept of chooseAmong(copies, diagnostics)) merged.push(kept);
      copies = [];
    }
  }
  return merged;
}

function chooseAmong(copies: readonly KubeObject[], diagnostics: Diagnostic[]): KubeObject[] {
  const live = copies.filter((copy) => copy.live);
  const [best] = live.toSorted(compareByPreference);
  for (const { uid, source } of live) {
    if (uid === undefined || best?.uid === undefined || uid === best.uid) continue;
    const newer = `${best.source.file}:${best.source.line}`;
    const message = `this object was left out: the one at ${newer} has its name and another uid, and is no older`;
    diagnostics.push({ ...source, code: 'object-left-out', message, severity: 'note' });
  }
  return copies.filter((copy) => !copy.live || copy === best);
}

/** Prefers the later creation time, then the higher resource version, then the copy that has managedFields. */
function compareByPreference(a: KubeObject, b: KubeObject): number {
  const field = ({ body }: KubeObject, key: string): string => getString(body, 'metadata', key) ?? '';
  const revision = (object: KubeObject): string => field(object, 'resourceVersion').padStart(24, '0');
  const writers = ({ body }: KubeObject): number => getList(body, 'metadata', 'managedFields').length;
  return (
    compareText(field(b, 'creationTimestamp'), field(a, 'creationTimestamp')) ||
    compareText(revision(b), revision(a)) ||
    writers(b) - writers(a)
  );
}
