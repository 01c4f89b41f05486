import type { Rendered } from '../../../manifests/delivery.js';
import type { FileTree } from '../../../manifests/file-tree.js';
import { isRecord, getList, getRecord, getString, type Json } from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { withBody } from '../../../manifests/edit.js';
import { switchOn } from '../switches.js';

const VARIABLE = /\$\$|\$\{([A-Za-z_]\w*)(?::?[=-]([^${}]*))?\}/g;

/** `spec.postBuild`. A variable that may come from a Secret, or from a ConfigMap elsewhere, stays as it is written. */
export function substituted(items: readonly Rendered[], deployer: KubeObject, tree: FileTree): readonly Rendered[] {
  const settings = getRecord(deployer.body, 'spec', 'postBuild');
  const sources = getList(settings, 'substituteFrom').map((entry) =>
    getString(entry, 'kind') === 'ConfigMap' ? soleConfigMap(getString(entry, 'name'), tree) : undefined,
  );
  const maps = [...sources.map((source) => getRecord(source?.body, 'data')), getRecord(settings, 'substitute')];
  const variables = new Map(maps.flatMap((map) => Object.entries(map)));
  if (variables.size === 0) return items;
  const allKnown = sources.every((source) => source !== undefined);

  const expand = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(expand);
    if (isRecord(value))
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, expand(each ?? null)]));
    if (typeof value !== 'string' || !value.includes('${')) return value;
    const result = value.replace(VARIABLE, (whole, name: string | undefined, fallback: string | undefined) => {
      if (name === undefined) return '$';
      return getString(variables.get(name)) ?? (allKnown ? fallback : undefined) ?? whole;
    });
    // Flux substitutes in the YAML text, where a bare variable has lost its quotes.
    return /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/.test(result) ? (JSON.parse(result) as Json) : result;
  };
  return items.map((item) =>
    switchOn(item.object, 'substitute', 'disabled') ? item : withBody(item, expand(item.object.body)),
  );
}

/** With one for each cluster, the wrong one might be read. */
function soleConfigMap(name: string | undefined, tree: FileTree): KubeObject | undefined {
  const found = tree.files
    .flatMap((file) => tree.objectsIn(file))
    .filter(({ type }) => type === 'ConfigMap')
    .filter((each) => each.name === name);
  return found.length === 1 ? found[0] : undefined;
}
