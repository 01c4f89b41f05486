import type { Rendered } from '../../../graph/repository/delivery.js';
import type { Tree } from '../../../graph/repository/tree.js';
import { isRecord, list, record, text, type Json } from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { withBody } from '../../kustomize/edit.js';
import { switchOn } from '../switches.js';

const VARIABLE = /\$\$|\$\{([A-Za-z_]\w*)(?::?[=-]([^${}]*))?\}/g;

/** `spec.postBuild`. A variable that may come from a Secret, or from a ConfigMap elsewhere, stays as it is written. */
export function substituted(items: readonly Rendered[], deployer: KubeObject, tree: Tree): readonly Rendered[] {
  const settings = record(deployer.body, 'spec', 'postBuild');
  const sources = list(settings, 'substituteFrom').map((entry) =>
    text(entry, 'kind') === 'ConfigMap' ? soleConfigMap(text(entry, 'name'), tree) : undefined,
  );
  const maps = [...sources.map((source) => record(source?.body, 'data')), record(settings, 'substitute')];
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
      return text(variables.get(name)) ?? (allKnown ? fallback : undefined) ?? whole;
    });
    // Flux substitutes in the YAML text, where a bare variable has lost its quotes.
    return /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/.test(result) ? (JSON.parse(result) as Json) : result;
  };
  return items.map((item) =>
    switchOn(item.object, 'substitute', 'disabled') ? item : withBody(item, expand(item.object.body)),
  );
}

/** With one for each cluster, the wrong one might be read. */
function soleConfigMap(name: string | undefined, tree: Tree): KubeObject | undefined {
  const found = tree.ofType('ConfigMap').filter((each) => each.name === name);
  return found.length === 1 ? found[0] : undefined;
}
