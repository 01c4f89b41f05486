// Volume claims that are in no file: those that a chart, a StatefulSet or an operator creates. Each gets a
// placeholder, so that the deletion simulation can decide what happens to it, as it does for any other claim.
import { matchesKind, type Kind } from '../../graph/dispatch.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { ChartRelease } from '../../manifests/delivery.js';
import { pathOf, type FileTree } from '../../manifests/file-tree.js';
import type { DeployerRun } from '../../manifests/repository.js';
import { formatPath, getField, type Path } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { createObject } from '../../model/object.js';
import { annotationsOf, claimsInValues, type StorageRequest } from '../../model/storage-requests.js';
import { nameOf } from '../../model/words.js';

export interface InferredClaim {
  /** A PersistentVolumeClaim with a made-up name, which must never be shown. */
  readonly object: Resource;
  /** The deployer or the object that asks for it. */
  readonly requestedBy: Resource;
  readonly request: StorageRequest;
  /** Whether it is deleted along with `requestedBy`. It is always deleted with its Namespace. */
  readonly deleted: 'yes' | 'no' | 'unknown';
  /** What is lost with it: `the volume that chart grafana asks for at persistence`. */
  readonly description: string;
}

export interface ChartClaim extends InferredClaim {
  readonly chart: ChartRelease;
}

/** The claims that a deployer's charts ask for, if they were not rendered. */
export function inferChartClaims({ deployer, delivery, followedPaths }: DeployerRun, tree: FileTree): ChartClaim[] {
  const charts = followedPaths.flatMap(({ build }) => build.charts).filter(({ rendered }) => !rendered);
  return charts.flatMap((chart) =>
    findChartRequests(chart, tree).flatMap((request) => {
      const namespace = chart.namespace ?? delivery.namespace ?? deployer.namespace;
      const place = formatPath(request.path);
      const release = `${namespace}/${chart.releaseName}`;
      return createPlaceholder(`${release} ${place}`, namespace, request, deployer).map((object) => ({
        object,
        chart,
        request,
        requestedBy: deployer,
        deleted: request.onUninstall === 'deleted' ? ('yes' as const) : ('no' as const),
        description: `the volume that Helm release ${release} asks for at ${place}`,
      }));
    }),
  );
}

/** The templates of a local chart show a little more than its values do, even without rendering them. */
export function findChartRequests(
  { values, folder }: Pick<ChartRelease, 'values' | 'folder'>,
  tree: FileTree,
): StorageRequest[] {
  const requests = claimsInValues(values);
  const templates = (folder === undefined ? [] : tree.filesIn(pathOf(folder, 'templates'))).flatMap((file) => {
    const text = tree.textOf(file) ?? '';
    return /^kind: *["']?PersistentVolumeClaim\b/m.test(text)
      ? { name: file.slice(file.lastIndexOf('/') + 1), text }
      : [];
  });
  const isConditional = (text: string): boolean => /\{\{-? *(if|with|range)\b/.test(text);
  const keeps = (text: string): boolean => /helm\.sh\/resource-policy["']?: *["']?keep/.test(text);
  if (requests.length > 0) {
    const alwaysKept =
      templates.length > 0 && templates.every(({ text }) => keeps(text) && !isConditional(text.replace(/^.*\n/, '')));
    return alwaysKept ? requests.map((request) => ({ ...request, onUninstall: 'kept' })) : requests;
  }
  return templates
    .filter(({ text }) => !isConditional(text.slice(0, text.search(/^kind:/m))))
    .map(({ name, text }) => ({
      path: ['templates', name],
      settings: {},
      onUninstall: keeps(text) ? 'kept' : 'deleted',
      storageClass: undefined,
      explicit: true,
    }));
}

/** The claims that a StatefulSet or a custom resource asks for in its spec. */
export function inferObjectClaims(object: Resource, graph: Graph): InferredClaim[] {
  const isStatefulSet = object.type === 'StatefulSet.apps';
  if (!isStatefulSet && (isBuiltInGroup(object.group) || graph.index.kinds.isNamespaced(object.type) === false))
    return [];
  const spec = getField(object.body, 'spec');
  const requests = claimsInValues(spec).filter(({ path }) => !isInEmbeddedManifest(object, path) || isStatefulSet);
  if (requests.length === 0) return [];
  const facts = graph.ask(object, (kind) => kind.deletion?.(object, graph));
  // The controller's own word on the loss is enough, and counting the claims as well would repeat it.
  if (facts.some((fact) => fact.is === 'destroys' || (fact.is === 'finalizer' && fact.loss))) return [];
  const isDescribed = !isStatefulSet && hasDeletionRules(object, graph);
  return requests.flatMap((request) => {
    const place = formatPath(['spec', ...request.path]);
    const isLeft =
      isDescribed || request.onUninstall === 'kept' || (isStatefulSet && request.onUninstall === 'template');
    const isSure = request.onUninstall === 'deleted' && request.explicit;
    return createPlaceholder(`${object.id} ${place}`, object.namespace, request, object).map((node): InferredClaim => ({
      object: node,
      request,
      requestedBy: object,
      deleted: isLeft ? 'no' : isSure ? 'yes' : 'unknown',
      description: `the volume that ${nameOf(object)} asks for at ${place}`,
    }));
  });
}

/** A policy or a definition may hold a whole manifest as a template, and does not own what is made from it. */
function isInEmbeddedManifest({ body }: Resource, path: Path): boolean {
  return path.some((_, depth) => getField(body, 'spec', ...path.slice(0, depth + 1), 'apiVersion') !== undefined);
}

const UNHEARD_OF: Kind = { group: 'unknown.invalid', kind: 'Unknown', type: 'Unknown.unknown.invalid' };

/** Whether a controller describes the deletion of this kind in particular, as opposed to that of any kind. */
function hasDeletionRules(object: Resource, graph: Graph): boolean {
  return graph.any(object, (kind) => kind.deletion !== undefined && !matchesKind(kind.match, UNHEARD_OF));
}

function createPlaceholder(key: string, namespace: string, request: StorageRequest, { source }: Resource): Resource[] {
  const metadata = { name: encodeURIComponent(key), namespace, annotations: annotationsOf(request.settings) };
  const spec = { storageClassName: request.storageClass };
  const claim = createObject({ body: { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata, spec }, source });
  return claim ? [claim] : [];
}
