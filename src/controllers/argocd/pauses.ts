import { pause, type Pause } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof } from '../../model/evidence.js';
import { activePause } from '../shared/pause-switch.js';
import { system } from './application.js';

const SKIP = 'argocd.argoproj.io/skip-reconcile';
// The spellings that Go's strconv.ParseBool accepts.
const TRUE = /^(true|True|TRUE|t|T|1)$/;
const FALSE = /^(false|False|FALSE|f|F|0)$/;

export function pausesOf(object: Resource): Pause[] {
  const value = object.annotations[SKIP];
  if (value === undefined || FALSE.test(value)) return [];
  const proof = annotationProof(object, SKIP);
  if (!TRUE.test(value)) {
    const effect = `Argo CD does not read ${JSON.stringify(value)} as true.`;
    const remedy = `Set ${SKIP} to "true".`;
    return [pause({ object, system, state: 'ineffective', summary: 'is not paused', effect, remedy, proof })];
  }
  return [activePause(proof, system, 'is skipped by Argo CD', 'It is neither compared nor synced.')];
}
