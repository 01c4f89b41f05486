// What an auditor needs in order to repeat an answer.
import type { Graph } from '../../graph/graph.js';
import { ownVersion } from '../../model/own-version.js';
import { formatTime } from '../../model/time.js';

export interface Provenance {
  /** The version of ownergraph that gave the answer. */
  toolVersion: string;
  inputs: InputRecord[];
}

export interface InputRecord {
  path: string;
  /** When the capture that this input belongs to was made, in RFC 3339. Manifests have no such time. */
  capturedAt: string | null;
  /** Present with `--hash`. For a directory, it is a hash over the paths and hashes of its files. */
  sha256?: string;
}

export function provenanceOf(graphs: readonly Graph[]): Provenance {
  const inputs = graphs.flatMap(({ snapshot, index }) => {
    const time = index.time();
    const capturedAt = time === undefined ? null : formatTime(time);
    return snapshot.inputs.map(({ path, sha256 }) => ({ path, capturedAt, sha256 }));
  });
  return { toolVersion: ownVersion(), inputs };
}
