import type { Resource } from '../../../graph/resource.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { resourceSchema, shape } from '../../../schema/admission.js';
import { getField, formatPath, getList, getString, type JsonObject, type Path } from '../../../model/json.js';
import { readMajorVersion, manifestsOf, refusedFields, resourceHolders } from '../manifests.js';
import { COMPOSITION } from '../names.js';

const MAX_STEPS = 99;

function keyedList(key: string, item: JsonObject): JsonObject {
  return { $: { ...shape([item]), 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': [key] } };
}

const CREDENTIAL = {
  'name!': 'string',
  'source!': 'None|Secret',
  secretRef: { 'name!': 'string', 'namespace!': 'string' },
};
const REQUIREMENT = { 'requirementName!': 'string', 'apiVersion!': 'string', 'kind!': 'string', '...': true };
const SCHEMA = resourceSchema(
  shape({
    'spec!': {
      'compositeTypeRef!': { 'apiVersion!': 'string', 'kind!': 'string' },
      mode: 'Pipeline|Resources',
      pipeline: keyedList('step', {
        'step!': 'string',
        'functionRef!': { 'name!': 'string' },
        input: { '...': true },
        credentials: keyedList('name', CREDENTIAL),
        requirements: { requiredResources: keyedList('requirementName', REQUIREMENT), requiredSchemas: 'any' },
      }),
      writeConnectionSecretsToNamespace: 'string',
      resources: 'array',
      patchSets: 'array',
      environment: 'any',
      publishConnectionDetailsWithStoreConfigRef: 'any',
    },
  }),
);

export const crossplaneInvalidComposition: Rule = {
  id: 'crossplane-invalid-composition',
  severity: 'error',
  summary: 'A Composition has a malformed pipeline, resource list or patch set',
  description:
    'The API server refuses repeated steps, incomplete credentials and unknown fields. The same mistakes in the input of function-patch-and-transform are accepted, and then stop every composite.',
  remedy: 'Give each step, credential and resource a name of its own, and declare every patch set that is used.',
  *check({ index }) {
    for (const object of manifestsOf(COMPOSITION, index)) {
      yield* refusedFields(object, SCHEMA, index);
      yield* pipelineReports(object, readMajorVersion(index));
      for (const holder of resourceHolders(object))
        yield* [...nameReports(object, holder), ...patchSetReports(object, holder)];
    }
  },
};

function reportField(object: Resource, path: Path, problem: string, isCertain = true): Report {
  return { object, path, message: `${formatPath(path)} ${problem}`, severity: isCertain ? 'error' : 'warning' };
}

function* pipelineReports(object: Resource, major: 1 | 2 | undefined): Iterable<Report> {
  const steps = getList(object.body, 'spec', 'pipeline');
  if (steps.length > MAX_STEPS && major !== 1)
    yield reportField(
      object,
      ['spec', 'pipeline'],
      `has ${steps.length} steps, and Crossplane 2 allows ${MAX_STEPS}`,
      major === 2,
    );
  for (const [position, step] of steps.entries()) {
    for (const [place, credential] of getList(step, 'credentials').entries()) {
      const path = ['spec', 'pipeline', position, 'credentials', place];
      const source = getString(credential, 'source');
      if (source === 'Secret' && !getField(credential, 'secretRef'))
        yield reportField(object, [...path, 'secretRef'], 'is required for a Secret source');
      if (source === 'None' && major !== 1)
        yield reportField(object, [...path, 'source'], 'is None, which Crossplane 2 refuses', major === 2);
    }
  }
}

function* nameReports(object: Resource, holder: Path): Iterable<Report> {
  const native = holder.length === 1;
  const names = getList(object.body, ...holder, 'resources').map((resource) => getString(resource, 'name'));
  for (const [position, name] of names.entries()) {
    const path = [...holder, 'resources', position, 'name'];
    // The function lets the later resource replace the earlier.
    if (name !== undefined && names.indexOf(name) < position) yield reportField(object, path, 'is used twice', native);
    else if (name === undefined && !native) yield reportField(object, path, 'is required');
    else if (name === undefined && names.some(Boolean))
      yield reportField(object, path, 'is required, since other resources have names');
  }
}

function* patchSetReports(object: Resource, holder: Path): Iterable<Report> {
  const declared = getList(object.body, ...holder, 'patchSets').map((set) => getString(set, 'name'));
  for (const key of ['patchSets', 'resources']) {
    for (const [position, entry] of getList(object.body, ...holder, key).entries()) {
      for (const [place, patch] of getList(entry, 'patches').entries()) {
        if (getString(patch, 'type') !== 'PatchSet') continue;
        const path = [...holder, key, position, 'patches', place];
        if (key === 'patchSets') yield reportField(object, path, 'uses a patch set inside a patch set');
        else if (!declared.includes(getString(patch, 'patchSetName') ?? ''))
          yield reportField(object, [...path, 'patchSetName'], 'names no declared patch set');
      }
    }
  }
}
