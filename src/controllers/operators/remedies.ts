// The kubectl commands that change the switch behind a check.
import type { Proof } from '../../model/evidence.js';
import { formatPath, type Path } from '../../model/json.js';
import type { Remedy } from '../../model/remedy.js';
import { nameOf } from '../../model/words.js';
import { commandToSet } from '../shared/kubectl.js';
import { toList, type Check, type ValueSource } from './definition.js';
import { parsePath } from './paths.js';
import { expand, findHolder, type Context } from './values.js';

/** How to make one of these checks hold. `purpose` starts the sentence: `To keep it`. */
export function remedyToSet(checks: readonly Check[], purpose: string, context: Context): Remedy | undefined {
  for (const check of checks) {
    const [value] = toList(check.equals);
    const [source] = check.setting === undefined ? [check] : (context.definition.settings?.[check.setting]?.from ?? []);
    const path = source && pathOf(source, context);
    const holder = source && findHolder(source, context);
    if (value === undefined || String(value).includes('*') || !path || !holder) continue;
    if (holder.live) return { text: `${purpose}:`, command: commandToSet(holder, path, value) };
    return `${purpose}, first set ${formatPath(path)} of ${nameOf(holder)} to ${String(value)}, and let that be applied.`;
  }
  return undefined;
}

/** How to remove the field that made a check hold. */
export function remedyToUnset({ object, path }: Proof, purpose: string): Remedy {
  if (!object.live || path.some((step) => typeof step === 'number'))
    return `${purpose}, change ${formatPath(path)} of ${nameOf(object)}.`;
  return { text: `${purpose}:`, command: commandToSet(object, path, null) };
}

function pathOf({ field, annotation, label }: ValueSource, context: Context): Path | undefined {
  // A merge patch cannot address one item of a list.
  if (field !== undefined) return /\[(\*\]|\d+\]|\?)/.test(field) ? undefined : parsePath(field);
  const key = expand(annotation ?? label ?? '', context);
  return key && !key.includes('*') ? ['metadata', annotation === undefined ? 'labels' : 'annotations', key] : undefined;
}
