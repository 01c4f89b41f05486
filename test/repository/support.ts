import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';

/** A file's text, one document, or several. */
export type Files = Record<string, string | object | object[] | undefined>;

export function writeTree(files: Files) {
  const root = mkdtempSync(join(tmpdir(), 'ownergraph-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    if (content === undefined) continue;
    const documents = [content]
      .flat()
      .map((each) =>
        typeof each === 'string' ? each : stringify(each, { version: '1.1', aliasDuplicateObjects: false }),
      );
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), documents.join('---\n'));
  }
  return root;
}

export function isInstalled(program: string) {
  return spawnSync(program, ['--help']).error === undefined;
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
