import { proof } from '../../graph/evidence.js';
import { need, type Need } from '../../graph/facts.js';
import type { Node } from '../../graph/node.js';
import type { Index } from '../../graph/object-index.js';
import { at, text } from '../../model/json.js';

/** The object that `spec.operatorVersion` or `spec.operator` names, under today's name or the first one. */
function linked(object: Node, field: string, index: Index): Pick<Need, 'object' | 'target' | 'proof'> | undefined {
  const key = at(object.body, 'spec', field) === undefined ? field.replace('operator', 'framework') : field;
  const name = text(object.body, 'spec', key, 'name');
  if (name === undefined) return undefined;
  const kind = key.charAt(0).toUpperCase() + key.slice(1);
  const namespace = text(object.body, 'spec', key, 'namespace') ?? object.namespace;
  const target = index.resolve({ group: object.group, kind, namespace, name }, object);
  return { object, target, proof: proof(object, ['spec', key, 'name'], `is ${name}`) };
}

export function versionOf(instance: Node, index: Index): Node | undefined {
  return linked(instance, 'operatorVersion', index)?.target;
}

export function instanceNeeds(instance: Node, index: Index): Need[] {
  const link = linked(instance, 'operatorVersion', index);
  const without = 'no plan can run, and its spec cannot be changed';
  return link ? [need({ ...link, role: 'definition', weight: 'vital', without })] : [];
}

/** KUDO reads an Operator only to resolve dependencies. */
export function versionNeeds(version: Node, index: Index): Need[] {
  const link = linked(version, 'operator', index);
  return link ? [need({ ...link, role: 'operator', weight: 'optional' })] : [];
}
