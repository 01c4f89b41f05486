import type { Resource } from '../../../graph/resource.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { podTemplateOf } from '../../../manifests/kustomize/field-paths.js';
import { formatPath, getRecord, type Path } from '../../../model/json.js';
import { isBuiltInGroup } from '../../../model/kinds.js';
import { typeName } from '../../../schema/admission.js';

export const invalidMetadata: Rule = {
  id: 'invalid-metadata',
  severity: 'error',
  summary: 'A label or annotation value is not a string',
  description:
    'YAML reads an unquoted `1.2`, `8080` or `true` as a number or a boolean. Labels and annotations take only strings, so kubectl and the API server refuse the object.',
  remedy: 'Put the value in quotes.',
  *check({ index }) {
    for (const object of index.objects) if (!object.live && !object.derived) yield* reportsOn(object);
  },
};

/** Where the object has maps of labels or annotations. */
function stringMapsOf({ group, kind, type }: Resource): Path[] {
  const template = isBuiltInGroup(group) ? podTemplateOf(kind) : undefined;
  const owners = [[], ...(template ? [template] : []), ...(type === 'CronJob.batch' ? [['spec', 'jobTemplate']] : [])];
  return [
    ...owners.flatMap((owner) => ['labels', 'annotations'].map((map) => [...owner, 'metadata', map])),
    ...(template
      ? [
          ['spec', 'selector', 'matchLabels'],
          [...template, 'spec', 'nodeSelector'],
        ]
      : []),
    ...(type === 'Service' ? [['spec', 'selector']] : []),
  ];
}

function* reportsOn(object: Resource): Iterable<Report> {
  for (const map of stringMapsOf(object)) {
    for (const [key, value = null] of Object.entries(getRecord(object.body, ...map))) {
      // A null is read as an empty string, or removes the key.
      if (typeof value === 'string' || value === null) continue;
      const path = [...map, key];
      yield { object, path, message: `${formatPath(path)} must be a string, not ${typeName(value)}` };
    }
  }
}
