// The build of a deployer that makes objects from templates in its own spec, as an ApplicationSet or a ResourceSet does.
import type { KubeObject, Source } from '../model/object.js';
import { buildOfObjects, failed, joinBuilds, unfollowed, type Build } from './delivery.js';
import { fileOf, type FileTree } from './file-tree.js';

/** Thrown where the controller stops with an error, and so changes none of its objects. The message is a clause. */
export class GenerationError extends Error {
  constructor(
    /** Stays the same when the message is reworded. */
    readonly key: string,
    message: string,
  ) {
    super(message);
  }
}

/** `generate` adds a clause to `gaps` for whatever it cannot work out offline. */
export function buildGenerated(
  deployer: KubeObject,
  source: Source,
  tree: FileTree,
  generate: (gaps: Set<string>) => readonly KubeObject[],
): Build {
  const gaps = new Set<string>();
  let objects: readonly KubeObject[] = [];
  try {
    objects = generate(gaps);
  } catch (error) {
    if (!(error instanceof GenerationError)) throw error;
    const key = `${tree.relative(fileOf(deployer))} ${deployer.name} ${error.key}`;
    if (gaps.size === 0) return failed({ source, what: error.message, key });
    // What could not be worked out offline may be the cause, so the real controller may well succeed.
    gaps.add(error.message);
  }
  return joinBuilds([buildOfObjects(objects), ...[...gaps].map((what) => unfollowed({ source, what }))]);
}
