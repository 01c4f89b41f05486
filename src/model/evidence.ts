import { formatPath, type Path } from './json.js';
import { memoizedByValue } from './lazy.js';
import type { KubeObject } from './object.js';

/** A field that proves something. Its line is looked up only if it is shown. */
export interface Proof {
  readonly object: KubeObject;
  readonly path: Path;
  /** What the field says, as a clause that follows its name. Never a secret value. */
  readonly says: string;
}

/** A `Proof` as answers carry it, with its line looked up. */
export interface Evidence {
  object: string;
  field: string;
  says: string;
  file: string;
  line: number;
}

export function proof(object: KubeObject, path: Path, says: string): Proof {
  return { object, path, says };
}

/** A large cluster has tens of thousands of proofs by a few labels, so they share their paths. */
const pathOfLabel = memoizedByValue((key: string): Path => ['metadata', 'labels', key]);

export function labelProof(object: KubeObject, key: string): Proof {
  return proof(object, pathOfLabel(key), `is ${JSON.stringify(object.labels[key] ?? '')}`);
}

export function annotationProof(object: KubeObject, key: string): Proof {
  return proof(object, ['metadata', 'annotations', key], `is ${JSON.stringify(object.annotations[key] ?? '')}`);
}

export function finalizerProof(object: KubeObject, name: string): Proof {
  return proof(object, ['metadata', 'finalizers', Math.max(0, object.finalizers.indexOf(name))], `is ${name}`);
}

interface NamedPath {
  name?: string;
  longer?: Map<Path[number], NamedPath>;
}

const namedPaths: NamedPath = {};

/** Evidence cites the same few fields of many objects, and one shared text is quicker to store than many equal ones. */
function nameOfPath(path: Path): string {
  let known = namedPaths;
  for (const step of path) {
    const longer = (known.longer ??= new Map<Path[number], NamedPath>());
    const next = longer.get(step);
    if (next) known = next;
    else longer.set(step, (known = {}));
  }
  return (known.name ??= formatPath(path));
}

export function toEvidence({ object, path, says }: Proof): Evidence {
  return {
    object: object.id,
    field: nameOfPath(path),
    says,
    file: object.source.file,
    line: object.locator.lineOf(path),
  };
}
