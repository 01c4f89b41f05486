import type { Remedy } from '../../model/remedy.js';
import { kubectlTarget, shortened } from '../../model/words.js';
import { annotationProof, labelProof, type Proof } from '../../model/evidence.js';
import { pause, type Pause } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import { commandToSet } from './kubectl.js';

/** An annotation that stops a controller. */
export interface PauseSwitch {
  readonly system: string;
  readonly key: string;
  /** The value to recommend. */
  readonly on: string;
  /** Which values pause the object. By default only `on` does. */
  readonly accepts?: (value: string) => boolean;
  /** Words that follow the object's name, such as `is paused`. */
  readonly summary: string;
  readonly effect: string;
}

/** Values that were clearly not meant to pause anything. */
const OFF = /^(|false|enabled|no|0|off)$/i;

/** A pause that ends when the annotation in its proof is removed, or when the field is set to false. */
export function activePause(proof: Proof, system: string, summary: string, effect: string): Pause {
  const { object, path } = proof;
  const command = commandToSet(object, path, path[0] === 'metadata' ? null : false);
  return pause({ object, system, state: 'active', summary, effect, remedy: { text: 'Resume it:', command }, proof });
}

export function isSwitchedOn({ annotations }: Resource, { key, on, accepts }: PauseSwitch): boolean {
  const value = annotations[key];
  return value !== undefined && (accepts?.(value) ?? value === on);
}

export function hasSwitch({ annotations, labels }: Resource, { key }: PauseSwitch): boolean {
  return annotations[key] !== undefined || labels[key] !== undefined;
}

/** `ignored` says why the switch does nothing on this object, as a sentence. */
export function pauseBySwitch(object: Resource, pauseSwitch: PauseSwitch, ignored?: string): Pause[] {
  const { system, key, on, summary, effect } = pauseSwitch;
  const annotated = !OFF.test(object.annotations[key] ?? '');
  if (!annotated && OFF.test(object.labels[key] ?? '')) return [];
  const proof = annotated ? annotationProof(object, key) : labelProof(object, key);
  const annotate = `kubectl annotate ${kubectlTarget(object)}`;
  const ineffective = (what: string, why: string, remedy: Remedy): Pause[] => [
    pause({ object, system, state: 'ineffective', summary: what, effect: why, remedy, proof }),
  ];
  if (ignored !== undefined)
    return ineffective(`has ${key}`, ignored, 'Remove it, and pause the owner that reconciles this object.');
  if (isSwitchedOn(object, pauseSwitch)) {
    const remedy = object.live ? { text: 'Resume it:', command: `${annotate} ${key}-` } : `Remove ${key} to resume it.`;
    return [pause({ object, system, state: 'active', summary, effect, remedy, proof })];
  }
  const remedy = object.live
    ? { text: 'To pause it:', command: `${annotate} --overwrite ${key}=${on}` }
    : `To pause it, set the annotation ${key} to "${on}".`;
  if (!annotated)
    return ineffective(`has ${key} as a label`, 'Only the annotation counts, so it is still reconciled.', remedy);
  const value = JSON.stringify(shortened(object.annotations[key] ?? '', 40));
  return ineffective(`has ${key}: ${value}`, `The value must be "${on}", so it is still reconciled.`, remedy);
}
