import { isDeepStrictEqual } from 'node:util';
import { annotationProof } from '../../model/evidence.js';
import { pause, type Pause } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { hasSwitch, isSwitchedOn, pauseBySwitch, type PauseSwitch } from '../shared/pause-switch.js';
import { getField, type Json } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { parseTime } from '../../model/time.js';
import { revisionsOf } from '../shared/helm-releases.js';
import { DEFINITION, isComposition, isRuntimeKind, system } from './names.js';
import { readInjectedValues, findRelease } from './ownership.js';

export const IMMEDIATE: PauseSwitch = {
  system,
  key: 'krateo.io/paused',
  on: 'true',
  summary: 'is paused',
  effect: 'Its controller neither reconciles it nor releases its finalizer. The objects that it owns keep running.',
};
export const GRACEFUL: PauseSwitch = {
  system,
  key: 'krateo.io/gracefully-paused',
  on: 'true',
  summary: 'is gracefully paused',
  effect:
    'Krateo no longer upgrades its release, and the children whose templates use the value are paused too. Deleting it now would orphan them all.',
};
const SINCE = 'krateo.io/gracefully-paused-time';

export type Stage = 'requested' | 'injected' | 'ignored' | 'active' | 'resuming';

/** Krateo injects the value as a string. */
function isTrue(value: Json | undefined): boolean {
  return value === true || value === 'true';
}

export function findPauseStage(composition: Resource, index: Index): Stage | undefined {
  const timed = parseTime(composition.annotations[SINCE]) !== undefined;
  const requested = isSwitchedOn(composition, GRACEFUL);
  if (requested && timed) return 'active';
  const release = findRelease(composition, index);
  const injected = isTrue(readInjectedValues(release).gracefullyPaused);
  if (!requested) return timed || injected ? 'resuming' : undefined;
  if (!injected) return 'requested';
  // The pause becomes active only after an upgrade that changes the manifest.
  const [last, before] = release ? revisionsOf(release) : [];
  const unchanged =
    isTrue(getField(before?.payload(), 'config', 'global', 'gracefullyPaused')) &&
    isDeepStrictEqual(last?.contents()?.documents, before?.contents()?.documents);
  return unchanged ? 'ignored' : 'injected';
}

export function findPauses(object: Resource, index: Index): Pause[] {
  if (!hasSwitch(object, IMMEDIATE) && !hasSwitch(object, GRACEFUL)) return [];
  const ignoresPause = isBuiltInGroup(object.group) && !isRuntimeKind(object);
  const pauseSwitch =
    object.type === DEFINITION
      ? { ...IMMEDIATE, effect: 'core-provider does not reconcile it. Its Compositions keep running.' }
      : IMMEDIATE;
  const immediate =
    ignoresPause || isRuntimeKind(object)
      ? pauseBySwitch(
          object,
          pauseSwitch,
          ignoresPause ? `No Krateo controller reads it on a ${object.kind}.` : undefined,
        )
      : [];
  const graceful = pauseBySwitch(
    object,
    GRACEFUL,
    isComposition(object) ? undefined : 'Krateo reads it only on a Composition.',
  );
  return [...immediate, ...graceful.flatMap((each) => (each.state === 'active' ? byStage(each, index) : each))];
}

function byStage(asked: Pause, index: Index): Pause[] {
  const { object } = asked;
  const stage = findPauseStage(object, index);
  const ineffective = (summary: string, effect: string, remedy: string): Pause => ({
    ...asked,
    state: 'ineffective',
    summary,
    effect,
    remedy,
  });
  if (stage === 'active') {
    const injected = readInjectedValues(findRelease(object, index)).gracefullyPaused;
    if (object.live && (injected === undefined || isTrue(injected))) return [asked];
    const effect =
      'Krateo stops without the last upgrade, so the chart never gets the value, and a new Composition is never installed.';
    const skipped = ineffective(
      `has a ${SINCE} that Krateo did not write`,
      effect,
      `Remove ${SINCE}. Only Krateo should write it.`,
    );
    return [asked, { ...skipped, proof: annotationProof(object, SINCE) }];
  }
  if (isSwitchedOn(object, IMMEDIATE)) {
    return [
      ineffective(
        'asks for both pauses',
        'The immediate pause wins, so the graceful one never reaches the chart.',
        `Remove ${IMMEDIATE.key} until the graceful pause is active.`,
      ),
    ];
  }
  if (stage === 'ignored') {
    const remedy = `Use global.gracefullyPaused in the chart, or set ${IMMEDIATE.key}: "true" instead.`;
    return [
      ineffective(
        'asks for a graceful pause that never becomes active',
        'Its chart ignores global.gracefullyPaused, so it is still reconciled.',
        remedy,
      ),
    ];
  }
  const summary = `has a graceful pause that is ${stage === 'injected' ? 'injected but not active' : 'only requested'}`;
  const effect =
    'It is still reconciled until an upgrade changes its manifest, which never happens if the chart ignores the value.';
  return [pause({ ...asked, state: 'pending', summary, effect })];
}
