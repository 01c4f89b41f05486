import { stringify } from 'yaml';
import { buildGraph } from '../../src/controllers/index.js';
import type { Rule } from '../../src/graph/rule.js';
import { load } from '../../src/loaders/load.js';
import { folderWith } from '../support/cli.js';

/** A file's text, one document, or several. */
export type Files = Record<string, string | object | object[] | undefined>;

export function writeTree(files: Files) {
  const textOf = (content: string | object) =>
    typeof content === 'string' ? content : stringify(content, { version: '1.1', aliasDuplicateObjects: false });
  const entries = Object.entries(files).flatMap(([name, content]) =>
    content === undefined ? [] : [[name, [content].flat().map(textOf).join('---\n')]],
  );
  return folderWith(Object.fromEntries(entries));
}

/** `place` is `name` or `namespace/name`. */
export function manifest(apiVersion: string, kind: string, place: string, rest: object = {}, metadata: object = {}) {
  const [name, namespace] = place.split('/').reverse();
  return { apiVersion, kind, metadata: { name, namespace, ...metadata }, ...rest };
}

export const configMap = (place: string, data = {}, metadata = {}) =>
  manifest('v1', 'ConfigMap', place, { data }, metadata);

export const gitRepository = (name: string, url: string) =>
  manifest('source.toolkit.fluxcd.io/v1', 'GitRepository', `flux-system/${name}`, { spec: { url } });

export const flux = (name: string, path: string, spec = {}) =>
  manifest('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', `flux-system/${name}`, {
    spec: { path, prune: true, sourceRef: { kind: 'GitRepository', name: 'fleet' }, ...spec },
  });

export const argo = (name: string, source: object, spec = {}, metadata = {}) =>
  manifest(
    'argoproj.io/v1alpha1',
    'Application',
    `argocd/${name}`,
    {
      spec: {
        source: { repoURL: 'https://git.example.org/fleet.git', ...source },
        destination: { server: 'https://kubernetes.default.svc', namespace: name },
        syncPolicy: { automated: { prune: true } },
        ...spec,
      },
    },
    metadata,
  );

export async function graphOf(files: Files, options = {}) {
  return buildGraph(await load([writeTree(files)]), options);
}

/** Each object of the type as `namespace/name < owner < its owner`. */
export async function chains(files: Files, type = 'ConfigMap', options = {}) {
  const graph = await graphOf(files, options);
  return graph.index
    .ofType(type)
    .map((node) =>
      [`${node.namespace}/${node.name}`, ...graph.chainOf(node).map(({ owner }) => owner.name)].join(' < '),
    )
    .sort();
}

/** What all the deployers of the repository build. */
export async function buildsOf(files: Files, options = {}) {
  const { repository } = (await graphOf(files, options)).index;
  const builds = repository!.runs.flatMap(({ followedPaths }) => followedPaths.map(({ build }) => build));
  return {
    objects: builds.flatMap(({ items }) => items.map(({ object }) => object)),
    gaps: builds.flatMap(({ gaps }) => gaps.map(({ what }) => what)),
    failures: builds.flatMap(({ failures }) => failures.map(({ what }) => what)),
    charts: builds.flatMap(({ charts }) => charts),
  };
}

export async function reportsOf(rule: Rule, files: Files, options = {}) {
  const graph = await graphOf(files, options);
  return [...rule.check(graph)].map((report) => ({ ...report, severity: report.severity ?? rule.severity }));
}

export const helmRelease = (place: string, chart: string, spec = {}, kind = 'GitRepository', version?: string) =>
  manifest('helm.toolkit.fluxcd.io/v2', 'HelmRelease', place, {
    spec: {
      chart: { spec: { chart, version, sourceRef: { kind, name: 'fleet', namespace: 'flux-system' } } },
      ...spec,
    },
  });
