// https://github.com/fluxcd/pkg/blob/e2cfd1a2d1815a81b3e77ef750e6528282ccccd6/kustomize/kustomize_generator.go
import {
  failed,
  joinBuilds,
  sourceOfField,
  unfollowed,
  type Build,
  type BuildContext,
  type Delivery,
  type SourcePath,
} from '../../../manifests/delivery.js';
import { fileOf, foldersAbove, pathOf, type FileTree } from '../../../manifests/file-tree.js';
import { buildKustomization } from '../../../manifests/kustomize/build.js';
import { findFieldProblems, rewrittenLeniently } from '../../../manifests/kustomize/fields.js';
import { readKustomization, withSettings, type Kustomization } from '../../../manifests/kustomize/kustomization.js';
import { proof } from '../../../model/evidence.js';
import { getBoolean, getList, getRecord, getString, getStrings } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import type { KubeObject, Source } from '../../../model/object.js';
import { intervalOf } from '../names.js';
import { ignoredBecause } from '../switches.js';
import { artifactOf, scanFolder } from './artifact.js';
import { findCopiedPath } from './artifact-generator.js';
import { describeSource, findSource, prerequisitesOf, remoteOf, withCommonMetadata } from './source.js';
import { substituteVariables } from './substitute.js';

export function kustomizationDelivery(deployer: KubeObject, tree: FileTree): Delivery {
  const spec = getRecord(deployer.body, 'spec');
  const path = getString(spec, 'path') ?? './';
  const when = intervalOf(deployer);
  const copied = findCopiedPath(path, spec.sourceRef, deployer, tree);
  const source: SourcePath = {
    path: copied?.path ?? path,
    proof: proof(deployer, ['spec', 'path'], `is ${path}, which leads to its file`),
    ...describeSource(copied?.sourceRef ?? spec.sourceRef, deployer, tree),
    root: bootstrapRoot(deployer),
    build: (folder, context) => {
      const built = buildFolder(deployer, context.findRoot(source) ?? folder, folder, context);
      // If the artifact arranges files differently, one that is missing here may well be there.
      const failures = copied?.keepsLayout === false ? [] : built.failures;
      return withCommonMetadata(substituteVariables({ ...built, failures }, deployer, context), spec);
    },
  };
  return {
    sourcePaths: [source],
    remote: remoteOf(deployer),
    dependsOn: prerequisitesOf(deployer),
    readsCluster: getList(spec, 'postBuild', 'substituteFrom').length > 0,
    reconcilePolicy: (child) =>
      ignoredBecause(child)
        ? { restores: 'never', reverts: 'never', when }
        : { restores: 'always', reverts: 'kubectl-fields', when },
  };
}

/** `flux bootstrap` writes its own Kustomization to a fixed place below the path that it applies. */
function bootstrapRoot(deployer: KubeObject): string | undefined {
  const file = fileOf(deployer);
  return file.endsWith(`${deployer.name}/gotk-sync.yaml`) ? foldersAbove(file)[1] : undefined;
}

/** The clusters of a fleet mostly repeat one Kustomization word for word. */
const builtBefore = memoized<FileTree, Map<string, Build>>(() => new Map());

function buildFolder(deployer: KubeObject, root: string, folder: string, context: BuildContext): Build {
  const { tree } = context;
  const spec = getRecord(deployer.body, 'spec');
  const { namePrefix, nameSuffix, patches, images, targetNamespace } = spec;
  const components = getStrings(spec, 'components').filter(
    (name) => !getBoolean(spec, 'ignoreMissingComponents') || !tree.isMissing(pathOf(folder, name)),
  );
  const settings = { namePrefix, nameSuffix, patches, images, components, namespace: targetNamespace };
  const source = findSource(spec.sourceRef, deployer, tree);
  const { ignore, sparseCheckout, include } = getRecord(source?.body, 'spec');
  const key = JSON.stringify([folder, settings, ignore, sparseCheckout, include]);
  const known = builtBefore(tree).get(key);
  if (known) return known;

  const artifact = artifactOf({ ignore, sparseCheckout }, root, tree);
  const written = readLeniently(folder, tree);
  const sourceOf = (): Source => sourceOfField(deployer, ['spec', 'path']);
  const kustomization =
    written?.file !== undefined && artifact.has(written.file)
      ? written
      : { folder, file: undefined, spec: { resources: scanFolder(folder, artifact, tree) }, sourceOf };
  const edited = withSettings(kustomization, settings, (path) => sourceOfField(deployer, ['spec', ...path]));
  const built = buildKustomization(edited, context);
  // The path itself must be in the artifact, and so must whatever a kustomization lists.
  const absent = artifact.reaches(folder) ? [...built.files].find((file) => !artifact.has(file)) : folder;
  const problems = [
    ...(absent === undefined ? [] : [leftOut(tree.relative(absent), sourceOf())]),
    ...(source && kustomization !== written ? includedIn(folder, root, source) : []),
  ];
  const build = problems.length > 0 ? joinBuilds([built, ...problems]) : built;
  builtBefore(tree).set(key, build);
  return build;
}

function leftOut(path: string, source: Source): Build {
  const what = `it needs ${path}, which its source leaves out by sparseCheckout, ignore or .sourceignore`;
  return failed({ source, what, key: `${path} not-in-artifact` });
}

/** A GitRepository can copy other repositories into its artifact. Those that land in a scanned folder are applied. */
function includedIn(folder: string, root: string, repository: KubeObject): Build[] {
  return getList(repository.body, 'spec', 'include').flatMap((entry, position) => {
    const name = getString(entry, 'repository', 'name') ?? '';
    const missing = pathOf(root, getString(entry, 'toPath') ?? name);
    const source = sourceOfField(repository, ['spec', 'include', position]);
    const isApplied = [missing, ...foldersAbove(missing)].includes(folder);
    return isApplied ? unfollowed({ source, what: `its source includes the GitRepository ${name}`, missing }) : [];
  });
}

/** Flux rewrites the kustomization in its own path before kustomize sees it, and so forgives some mistakes there. */
function readLeniently(folder: string, tree: FileTree): Kustomization | undefined {
  const written = readKustomization(folder, tree);
  if (!written || findFieldProblems(written.spec).length === 0) return written;
  return { ...written, spec: rewrittenLeniently(written.spec) };
}
