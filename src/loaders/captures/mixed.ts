// Finds out whether a load that is meant for one graph holds more than one capture.
import type { KubeObject } from '../../model/object.js';
import type { Diagnostic, Snapshot } from '../../model/snapshot.js';
import type { FileContents } from '../contents.js';
import { fingerprintObjects, relate, type Fingerprint } from './fingerprint.js';
import { describeFleet } from './fleet.js';

/** Captures of different clusters are marked so that no graph is built. Those of one cluster only get a note. */
export function markMixedCaptures(snapshot: Snapshot, captures: readonly Fingerprint[]): Snapshot {
  const clusters: Fingerprint[] = [];
  let isMixed = false;
  for (const capture of captures) {
    const relations = clusters.map((cluster) => relate(cluster, capture));
    isMixed ||= relations.includes('other-cluster');
    if (!relations.includes('other-time')) clusters.push(capture);
  }
  const listPaths = (some: readonly Fingerprint[]): string[] =>
    describeFleet(some).flatMap(({ path }) => (path === '' ? [] : path));
  if (isMixed) return { ...snapshot, mixedClusters: listPaths(clusters) };
  const [file, ...others] = listPaths(captures);
  if (file === undefined) return snapshot;
  const message =
    `this and ${others.join(' and ')} are captures of one cluster at different times. They were merged, so an object ` +
    'that was deleted in between still appears; give one of them, or compare them with diff';
  const note: Diagnostic = { file, line: 1, code: 'merged-captures', message, severity: 'note' };
  return { ...snapshot, diagnostics: [...snapshot.diagnostics, note] };
}

/** The places at which two clusters start, if dumps of both were appended to one file. */
export function findAppendedClusters({ file, objects, listings, format }: FileContents): string[] | undefined {
  if (format !== undefined || listings[0]?.objects.length === objects.length) return undefined;
  const first = new Map<string, KubeObject>();
  const repeats: KubeObject[] = [];
  for (const object of objects) {
    if (object.uid === undefined) continue;
    if (first.has(object.id)) repeats.push(object);
    else first.set(object.id, object);
  }
  if (repeats.length === 0) return undefined;
  const parts = [[...first.values()], repeats] as const;
  if (relate(fingerprintObjects(file, parts[0]), fingerprintObjects(file, parts[1])) !== 'other-cluster')
    return undefined;
  return parts.map(([object]) => `${file}:${object?.source.line ?? 1}`);
}
