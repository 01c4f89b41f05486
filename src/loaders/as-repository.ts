// A deployer reads a repository more strictly than people read a capture: it repairs nothing, and it takes every file
// for a manifest, even one that was saved from `kubectl get`.
import { getRecord } from '../model/json.js';
import type { KubeObject } from '../model/object.js';
import type { Diagnostic, Snapshot } from '../model/snapshot.js';
import { baseName, KUSTOMIZATION } from './files/names.js';

/** The fields by which deployers name what they apply. */
const SOURCE_FIELDS = ['source', 'sources', 'sourceRef', 'chartRef', 'generators', 'repo'];

/** Returns the same snapshot if it is a capture, or if a deployer would read it no differently. */
export function asRepository(snapshot: Snapshot): Snapshot {
  const { objects, diagnostics } = snapshot;
  const differs = objects.some(({ live }) => live) || diagnostics.some(({ code }) => code === 'repaired');
  if (!differs || !isRepository(snapshot)) return snapshot;
  return {
    ...snapshot,
    objects: objects.map((object) => (object.live ? { ...object, live: false } : object)),
    diagnostics: diagnostics.filter(({ code }) => code !== 'merged-captures').map(withoutRepair),
    inputs: snapshot.inputs.map((input) => ({ ...input, format: 'manifests' })),
    mixedClusters: undefined,
  };
}

/** A capture may have a stray manifest beside it, and a repository may have many files of test data. */
function isRepository({ inputs, objects, attachments }: Snapshot): boolean {
  if (!inputs.every(({ directory }) => directory)) return false;
  const countFiles = (isLive: boolean): number =>
    new Set(objects.filter(({ live }) => live === isLive).map(({ source }) => source.file)).size;
  return (
    attachments.some(({ file }) => KUSTOMIZATION.test(baseName(file)) || baseName(file) === 'Chart.yaml') ||
    countFiles(false) > countFiles(true) ||
    objects.some(isDeployerManifest)
  );
}

function isDeployerManifest({ live, body }: KubeObject): boolean {
  return !live && SOURCE_FIELDS.some((field) => field in getRecord(body, 'spec'));
}

function withoutRepair(diagnostic: Diagnostic): Diagnostic {
  if (diagnostic.code !== 'repaired') return diagnostic;
  const message = `a deployer cannot read this file, which parses only after a repair (${diagnostic.message})`;
  return { ...diagnostic, code: 'invalid-syntax', severity: 'error', message };
}
