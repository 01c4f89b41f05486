import type { Resource } from '../../../graph/resource.js';
import type { Rule } from '../../../graph/rule.js';
import { reportViolation, resourceSchema, shape } from '../../../schema/admission.js';
import { getField, isRecord, getRecord, type JsonObject, type Path } from '../../../model/json.js';
import { manifestsOf, refusedFields } from '../manifests.js';

const NAMESPACED_USAGE = 'Usage.protection.crossplane.io';
const PICKS = ['resourceRef', 'resourceSelector'];

function end(more: JsonObject): JsonObject {
  return {
    apiVersion: 'string',
    kind: 'string',
    resourceRef: { 'name!': 'string', ...more },
    resourceSelector: { matchLabels: { '*': 'string' }, matchControllerRef: 'boolean', ...more },
  };
}

function usageSchema(onlyInOf: JsonObject): JsonObject {
  return resourceSchema(
    shape({ 'spec!': { 'of!': end(onlyInOf), by: end({}), reason: 'string', replayDeletion: 'boolean' } }),
  );
}

const SCHEMAS = new Map([
  [NAMESPACED_USAGE, usageSchema({ namespace: 'string' })],
  ['ClusterUsage.protection.crossplane.io', usageSchema({})],
  ['Usage.apiextensions.crossplane.io', usageSchema({})],
]);

export const crossplaneInvalidUsage: Rule = {
  id: 'crossplane-invalid-usage',
  severity: 'error',
  summary: 'A Usage does not say what it protects, or why',
  description: 'The API server refuses it, so the object that it was to protect can be deleted.',
  remedy:
    'Give `of` a `resourceRef` or `resourceSelector`, and add `by` or `reason`. To reach into another namespace, add `by`.',
  *check({ index }) {
    for (const [type, schema] of SCHEMAS) {
      for (const object of manifestsOf(type, index)) {
        yield* refusedFields(object, schema, index);
        for (const [path, problem] of problemsOf(object))
          yield reportViolation(object, { path, problem, type: 'invalid' });
      }
    }
  },
};

function* problemsOf({ body, type }: Resource): Iterable<readonly [Path, string]> {
  if (!isRecord(body.spec)) return;
  const spec = getRecord(body, 'spec');
  if (!spec.by && typeof spec.reason !== 'string') yield [['spec'], 'needs by or reason'];
  for (const key of ['of', 'by']) {
    if (isRecord(spec[key]) && !PICKS.some((pick) => getField(spec, key, pick)))
      yield [['spec', key], 'needs resourceRef or resourceSelector'];
  }
  for (const pick of type === NAMESPACED_USAGE && !spec.by ? PICKS : []) {
    if (getField(spec, 'of', pick, 'namespace'))
      yield [['spec', 'of', pick, 'namespace'], 'is allowed only together with spec.by'];
  }
}
