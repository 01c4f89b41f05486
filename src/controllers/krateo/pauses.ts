import { annotationProof } from '../../model/evidence.js';
import { pause, type Pause } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { hasSwitch, isSwitchedOn, pauseBySwitch, type PauseSwitch } from '../shared/pause-switch.js';
import { getField, getString, type Json } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { parseTime } from '../../model/time.js';
import { revisionsOf } from '../shared/helm-releases.js';
import { DEFINITION, isComposition, isRuntimeKind, system } from './names.js';
import { injectedInto, releaseOf } from './ownership.js';

export const IMMEDIATE: PauseSwitch = {
  system,
  key: 'krateo.io/paused',
  on: 'true',
  summary: 'is paused',
  effect: 'Its controller neither reconciles it nor releases its finalizer. What lies beneath it keeps running.',
};
export const GRACEFUL: PauseSwitch = {
  system,
  key: 'krateo.io/gracefully-paused',
  on: 'true',
  summary: 'is gracefully paused',
  effect:
    'Krateo no longer upgrades its release, and children that the chart wired up are paused too. Deleting it now would orphan them all.',
};
const SINCE = 'krateo.io/gracefully-paused-time';

export type Stage = 'requested' | 'injected' | 'ignored' | 'active' | 'resuming';

/** The value is a string, and "false" is truthy. */
function isTrue(value: Json | undefined): boolean {
  return value === true || value === 'true';
}

export function stageOf(composition: Resource, index: Index): Stage | undefined {
  const timed = parseTime(composition.annotations[SINCE]) !== undefined;
  const requested = isSwitchedOn(composition, GRACEFUL);
  if (requested && timed) return 'active';
  const release = releaseOf(composition, index);
  const injected = isTrue(injectedInto(release).gracefullyPaused);
  if (!requested) return timed || injected ? 'resuming' : undefined;
  if (!injected) return 'requested';
  // The pause becomes active only after an upgrade that changes the manifest.
  const [last, before] = (release ? revisionsOf(release) : []).map(({ payload }) => payload());
  const unchanged =
    isTrue(getField(before, 'config', 'global', 'gracefullyPaused')) &&
    getString(last, 'manifest') === getString(before, 'manifest');
  return unchanged ? 'ignored' : 'injected';
}

export function pausesOf(object: Resource, index: Index): Pause[] {
  if (!hasSwitch(object, IMMEDIATE) && !hasSwitch(object, GRACEFUL)) return [];
  const deaf = isBuiltInGroup(object.group) && !isRuntimeKind(object);
  const lever =
    object.type === DEFINITION
      ? { ...IMMEDIATE, effect: 'core-provider does not reconcile it. Its Compositions keep running.' }
      : IMMEDIATE;
  const immediate =
    deaf || isRuntimeKind(object)
      ? pauseBySwitch(object, lever, deaf ? `No Krateo controller reads it on a ${object.kind}.` : undefined)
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
  const stage = stageOf(object, index);
  const useless = (summary: string, effect: string, remedy: string): Pause => ({
    ...asked,
    state: 'ineffective',
    summary,
    effect,
    remedy,
  });
  if (stage === 'active') {
    const told = injectedInto(releaseOf(object, index)).gracefullyPaused;
    if (object.live && (told === undefined || isTrue(told))) return [asked];
    const effect =
      'Krateo stops without the last upgrade, so the chart is never told, and a new Composition is never installed.';
    const skipped = useless(
      `has a ${SINCE} that Krateo did not write`,
      effect,
      `Remove ${SINCE}: it is Krateo's to write.`,
    );
    return [asked, { ...skipped, proof: annotationProof(object, SINCE) }];
  }
  if (isSwitchedOn(object, IMMEDIATE)) {
    return [
      useless(
        'asks for both pauses',
        'The immediate pause wins, so the graceful one never reaches the chart.',
        `Remove ${IMMEDIATE.key} until the graceful pause is active.`,
      ),
    ];
  }
  if (stage === 'ignored') {
    const remedy = `Use global.gracefullyPaused in the chart, or set ${IMMEDIATE.key}: "true" instead.`;
    return [
      useless(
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
