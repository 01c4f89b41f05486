import type { Json, Path } from '../../model/json.js';
import type { KubeObject } from '../../model/object.js';
import { kubectlTarget, shellWord } from '../../model/words.js';

const METADATA_VERBS = new Map<unknown, string>([
  ['annotations', 'annotate'],
  ['labels', 'label'],
]);

/** The kubectl command that sets one field, label or annotation. Null removes it. */
export function commandToSet(object: KubeObject, path: Path, value: string | number | boolean | null): string {
  const [first, map, key = ''] = path;
  const verb = first === 'metadata' ? METADATA_VERBS.get(map) : undefined;
  if (verb !== undefined) {
    const change = value === null ? shellWord(`${key}-`) : `--overwrite ${shellWord(`${key}=${String(value)}`)}`;
    return `kubectl ${verb} ${kubectlTarget(object)} ${change}`;
  }
  const patch = path.reduceRight<Json>((inner, step) => ({ [step]: inner }), value);
  return `kubectl patch ${kubectlTarget(object)} --type merge -p ${shellWord(JSON.stringify(patch))}`;
}
