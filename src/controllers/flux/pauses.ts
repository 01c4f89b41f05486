import { pause, type Pause } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof, proof } from '../../model/evidence.js';
import { getBoolean, getList } from '../../model/json.js';
import { activePause } from '../shared/pause-switch.js';
import { DEPLOYERS, isFluxObject, OPERATOR_GROUP, system } from './names.js';
import { ignoredBecause } from './switches.js';

const OPERATOR_SWITCH = `${OPERATOR_GROUP}/reconcile`;

export function pausesOf(object: Resource): Pause[] {
  const effect = DEPLOYERS.has(object.type)
    ? 'Flux applies, corrects and prunes nothing for it.'
    : 'Flux fetches nothing new for it.';
  if (getBoolean(object.body, 'spec', 'suspend') === true)
    return [activePause(proof(object, ['spec', 'suspend'], 'is true'), system, 'is suspended', effect)];
  if (object.group === OPERATOR_GROUP && object.annotations[OPERATOR_SWITCH]?.toLowerCase() === 'disabled')
    return [activePause(annotationProof(object, OPERATOR_SWITCH), system, 'is paused', effect)];
  return [];
}

/**
 * An object that its Kustomization was told to leave alone. A Flux object with that switch is not paused by it: its
 * parent stops updating it, but its own controller goes on working.
 */
export function exemptionOf(object: Resource): Pause[] {
  const ignored = object.labels['kustomize.toolkit.fluxcd.io/name'] && !isFluxObject(object) && ignoredBecause(object);
  if (!ignored || !ignored.proof || getList(object.body, 'metadata', 'ownerReferences').length > 0) return [];
  const effect = `Flux does not update it, because ${ignored.because}.`;
  const remedy = 'Remove that label or annotation, in Git too if it is there.';
  return [
    pause({ object, system, state: 'active', summary: 'is exempt from Flux', effect, remedy, proof: ignored.proof }),
  ];
}
