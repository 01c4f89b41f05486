// An ArtifactGenerator copies parts of other sources into ExternalArtifacts. This finds where a path in one came from.
// https://github.com/fluxcd/flux2-kustomize-helm-example/blob/main/clusters/staging/artifacts.yaml
import { posix } from 'node:path';
import { below, nearestOf, pathOf, type FileTree } from '../../../manifests/file-tree.js';
import { getList, getString, type Json } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import type { KubeObject } from '../../../model/object.js';
import { append } from '../../../model/order.js';

export interface CopiedPath {
  /** The path in the source that it was copied from. */
  readonly path: string;
  readonly sourceRef: Json | undefined;
  /** Every folder of the artifact keeps its place relative to the others, so relative paths mean the same. */
  readonly keepsLayout: boolean;
}

interface Copy {
  readonly alias: string;
  readonly from: string;
  readonly to: string;
}

const generatorsByArtifact = memoized((tree: FileTree) => {
  const generators = new Map<string | undefined, KubeObject[]>();
  for (const generator of tree.ofType('ArtifactGenerator.source.extensions.fluxcd.io')) {
    for (const artifact of getList(generator.body, 'spec', 'artifacts'))
      append(generators, getString(artifact, 'name'), generator);
  }
  return generators;
});

export function findCopiedPath(
  path: string,
  sourceRef: Json | undefined,
  deployer: KubeObject,
  tree: FileTree,
): CopiedPath | undefined {
  if (getString(sourceRef, 'kind') !== 'ExternalArtifact') return undefined;
  const name = getString(sourceRef, 'name');
  const spec = nearestOf(generatorsByArtifact(tree).get(name) ?? [], deployer)?.body.spec;
  const artifact = getList(spec, 'artifacts').find((each) => getString(each, 'name') === name);
  const copies = getList(artifact, 'copy').map(readCopy);
  const wanted = pathOf('.', path);
  const copy = copies.findLast((each) => each && (each.to === '.' || `${wanted}/`.startsWith(`${each.to}/`)));
  if (!copy) return undefined;
  const offsetOf = (each: Copy | undefined): string | undefined =>
    each && `${each.alias} ${each.to === '.' ? each.from : each.from.slice(0, -each.to.length)}`;
  return {
    path: pathOf(copy.from, below(copy.to, wanted)),
    sourceRef: getList(spec, 'sources').find((source) => getString(source, 'alias') === copy.alias),
    keepsLayout: copies.every(
      (each) =>
        each && `/${each.from}`.endsWith(each.to === '.' ? '' : `/${each.to}`) && offsetOf(each) === offsetOf(copy),
    ),
  };
}

/** `@repo/apps/**` copies what is in the folder, and `@repo/apps/` the folder itself. Other forms give undefined. */
function readCopy(operation: Json): Copy | undefined {
  const [, alias, folder = '', contents] =
    /^@([^/]+)\/([^*?[{]*\/|)(\*\*)?$/.exec(getString(operation, 'from') ?? '') ?? [];
  const destination = getString(operation, 'to')?.replace(/^@artifact\/?/, '');
  if (alias === undefined || destination === undefined) return undefined;
  return { alias, from: pathOf('.', folder), to: pathOf('.', destination, contents ? '' : posix.basename(folder)) };
}
