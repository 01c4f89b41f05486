import type { Resource } from '../../../graph/resource.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { formatPath, getRecord, type Path } from '../../../model/json.js';
import { typeName } from '../../../schema/admission.js';
import { POD_SPECS } from '../pod-dependencies.js';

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
export function stringMapsOf({ type }: Resource): Path[] {
  const isReplicaSet = type === 'ReplicaSet.apps' || type === 'ReplicationController';
  const template = type === 'Pod' ? undefined : POD_SPECS.get(isReplicaSet ? 'Deployment.apps' : type)?.slice(0, -1);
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
