import { stringify } from 'yaml';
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
