// Tells `redact` which values a definition reads from ConfigMaps and from its controller, so that answers stay the same.
import type { KindSupport } from '../../graph/controller.js';
import type { Resource } from '../../graph/resource.js';
import { getString, isRecord, type Json, type Path } from '../../model/json.js';
import { once } from '../../model/lazy.js';
import type { OperatorDefinition } from './definition.js';
import { parsePath } from './paths.js';
import { findFlag, variableIn } from './workloads.js';

interface Reads {
  readonly flags: Set<string>;
  readonly variables: Set<string>;
  readonly configMapKeys: Set<unknown>;
}

export function compileSettingReads(definition: OperatorDefinition): KindSupport[] {
  const reads = once(() => {
    const found: Reads = { flags: new Set(), variables: new Set(), configMapKeys: new Set() };
    collectReads(definition as unknown as Json, found);
    return found;
  });
  return [
    {
      match: ({ type }) => type === 'ConfigMap' && reads().configMapKeys.size + reads().variables.size > 0,
      fields: {
        read: (_, [map, key]) =>
          map === 'data' && (reads().configMapKeys.has(key) || reads().variables.has(String(key))),
      },
    },
    {
      match: ({ group }) => group === 'apps' && reads().flags.size + reads().variables.size > 0,
      fields: { read: (workload, path) => readsVariable(workload, path, reads()) },
    },
  ];
}

/** Sources can be at any depth of a definition, so the whole of it is searched. */
function collectReads(value: Json | undefined, reads: Reads): void {
  if (typeof value === 'string')
    for (const [, name = ''] of value.matchAll(/[{|]\s*env\.(\w+)/g)) reads.variables.add(name);
  if (Array.isArray(value)) for (const item of value) collectReads(item, reads);
  if (!isRecord(value)) return;
  const [flag, variable, field] = [getString(value, 'flag'), getString(value, 'env'), getString(value, 'field')];
  if (flag !== undefined) reads.flags.add(flag);
  if (variable !== undefined) reads.variables.add(variable);
  if (field !== undefined && getString(value, 'in', 'kind') === 'ConfigMap')
    reads.configMapKeys.add(parsePath(field)?.[1]);
  for (const inner of Object.values(value)) collectReads(inner, reads);
}

function readsVariable(workload: Resource, path: Path, { flags, variables }: Reads): boolean {
  const name = path.at(-3) === 'env' ? getString(workload.body, ...path.slice(0, -1), 'name') : undefined;
  if (name === undefined) return false;
  return variables.has(name) || [...flags].some((flag) => variableIn(findFlag(workload, flag)?.text) === name);
}
