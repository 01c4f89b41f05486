import { proof } from '../../model/evidence.js';
import { dependency, type Dependency } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { getField, getString } from '../../model/json.js';

/** The object that `spec.operatorVersion` or `spec.operator` names, or their earlier forms `spec.frameworkVersion` and `spec.framework`. */
function linked(
  object: Resource,
  field: string,
  index: Index,
): Pick<Dependency, 'object' | 'target' | 'proof'> | undefined {
  const key = getField(object.body, 'spec', field) === undefined ? field.replace('operator', 'framework') : field;
  const name = getString(object.body, 'spec', key, 'name');
  if (name === undefined) return undefined;
  const kind = key.charAt(0).toUpperCase() + key.slice(1);
  const namespace = getString(object.body, 'spec', key, 'namespace') ?? object.namespace;
  const target = index.resolve({ group: object.group, kind, namespace, name }, object);
  return { object, target, proof: proof(object, ['spec', key, 'name'], `is ${name}`) };
}

export function findOperatorVersion(instance: Resource, index: Index): Resource | undefined {
  return linked(instance, 'operatorVersion', index)?.target;
}

export function findInstanceDependencies(instance: Resource, index: Index): Dependency[] {
  const link = linked(instance, 'operatorVersion', index);
  const without = 'no plan can run, and its spec cannot be changed';
  return link ? [dependency({ ...link, role: 'definition', weight: 'required', without })] : [];
}

/** KUDO reads an Operator only to resolve dependencies. */
export function findVersionDependencies(version: Resource, index: Index): Dependency[] {
  const link = linked(version, 'operator', index);
  return link ? [dependency({ ...link, role: 'operator', weight: 'optional' })] : [];
}
