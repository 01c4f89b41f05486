import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { formatId } from '../../model/id.js';
import { getField, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { copyFor } from '../../graph/same-cluster.js';
import { readOperatorVersion, kudoObjects, parameterNamed, type OperatorPackage } from './packages.js';

export interface InstanceManifest {
  readonly object: Resource;
  readonly version: Resource;
  readonly pkg: OperatorPackage;
}

/** An object of the input, or else of the `--cluster` capture. */
export function findKudo(
  kind: string,
  namespace: string,
  name: string,
  near: Resource,
  index: Index,
): Resource | undefined {
  const id = formatId({ group: near.group, kind, namespace, name });
  return copyFor(id, near, index);
}

export function versionNamedBy(instance: Resource): { namespace: string; name: string } | undefined {
  const name = getString(instance.body, 'spec', 'operatorVersion', 'name');
  const namespace = getString(instance.body, 'spec', 'operatorVersion', 'namespace') ?? instance.namespace;
  return name === undefined ? undefined : { namespace, name };
}

/** Instances that are yet to be applied, and whose OperatorVersion is known. */
export const instanceManifests = memoized((index: Index): InstanceManifest[] =>
  kudoObjects('Instance', index).flatMap((object) => {
    const ref = object.live ? undefined : versionNamedBy(object);
    const version = ref && findKudo('OperatorVersion', ref.namespace, ref.name, object, index);
    return version ? { object, version, pkg: readOperatorVersion(version) } : [];
  }),
);

/** What templates and tasks will see. */
export function effectiveValue(name: string, { object, pkg }: InstanceManifest): string | undefined {
  const value =
    getField(object.body, 'spec', 'parameters', name) ?? getField(parameterNamed(name, pkg), 'default') ?? '';
  return typeof value === 'string' ? value : undefined;
}
