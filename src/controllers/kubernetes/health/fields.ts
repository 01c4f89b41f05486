// Reads the plain fields of a status: `phase`, `state` and `health`, error texts, flags and replica counts.
import { health, type Health } from '../../../graph/health.js';
import type { Resource } from '../../../graph/resource.js';
import { proof } from '../../../model/evidence.js';
import { formatPath, getField, getNumber, getRecord, getString, type Json, type Path } from '../../../model/json.js';
import { meaningOf, splitWords, statesError, type Meaning } from './vocabulary.js';

const STATE_KEY = /^(phase|state|status|health|robustness|compliant)$|[a-z](Phase|State|Status|Health)$/;

/** These describe the whole object. A key such as `backupStatus` describes one part of it. */
const MAIN_STATE_KEY = /^(phase|state|status|health|(current|overall|printable|health|cluster)(Phase|State|Status))$/;

/** These say what is wanted, or what used to be. */
const NOT_CURRENT = /^(desired|target|requested|expected|previous|prev|prior|old|next)[A-Z]/;

const ERROR_KEY = /(^e|[a-z]E)rrors?$|(^(error|failure)|[a-z](Error|Failure))(Message|Msg|Reason|Description)$/;

export interface State {
  readonly key: string;
  readonly value: string;
  readonly meaning: Meaning | undefined;
  readonly main: boolean;
  readonly path: Path;
}

export function isStateKey(key: string): boolean {
  return STATE_KEY.test(key) && !NOT_CURRENT.test(key);
}

/** The state fields of the map at `path`, with those that describe the whole object first. */
export function statesAt({ body }: Resource, path: Path): State[] {
  const holder = getRecord(body, ...path);
  return Object.keys(holder)
    .filter(isStateKey)
    .sort()
    .flatMap((key) => {
      const value = getString(holder, key);
      if (value === undefined) return [];
      return { key, value, meaning: meaningOf(value), main: MAIN_STATE_KEY.test(key), path: [...path, key] };
    })
    .sort((a, b) => Number(b.main) - Number(a.main));
}

export function healthFromState(status: Health['status'], object: Resource, state: State): Health {
  const { value, path } = state;
  const field = formatPath(path.slice(1));
  const holder = path.slice(0, -1);
  const explanation =
    errorAt(object, holder)?.message ??
    ['message', 'reason', 'description'].map((key) => getString(object.body, ...holder, key)).find(Boolean);
  // A state that is a whole sentence is free text, which is only ever shown masked.
  const isSentence = !/^[\w-]{1,40}$/.test(value);
  return {
    status,
    reason: isSentence ? `its ${field} says` : `${field} is ${value}`,
    message: isSentence ? value : status === 'healthy' ? undefined : explanation,
    proof: proof(object, path, isSentence ? 'describes its state' : `is ${value}`),
  };
}

/** A field such as `error`, `failureMessage` or `validationErrors` that is not empty. */
export function errorAt(object: Resource, path: Path): Health | undefined {
  const holder = getRecord(object.body, ...path);
  const keys = Object.keys(holder).filter((key) => ERROR_KEY.test(key) && !NOT_CURRENT.test(key));
  for (const key of keys.sort()) {
    const message = errorText(holder[key]);
    if (message === undefined) continue;
    const field = [...path, key];
    // A `lastError` often stays after the object has recovered.
    const tentative = key.startsWith('last');
    return health('degraded', `${formatPath(field.slice(1))} is set`, object, field, { message, tentative });
  }
  return undefined;
}

export function errorText(value: Json | undefined): string | undefined {
  const first = Array.isArray(value) ? value[0] : value;
  const text = getString(first) ?? getString(first, 'message') ?? getString(first, 'description');
  return text === undefined || /^(none|null|<?nil>?|n\/a|ok|false|0|no ?errors?)$/i.test(text.trim())
    ? undefined
    : text;
}

/** `healthy: false` is a verdict, while `ready: false` is also how an object starts. */
export function flagAt(object: Resource, path: Path): Health | undefined {
  for (const key of ['healthy', 'success', 'ready', 'readyToUse']) {
    const value = getField(object.body, ...path, key);
    if (typeof value !== 'boolean') continue;
    const status = value ? 'healthy' : key === 'healthy' ? 'degraded' : 'progressing';
    const field = [...path, key];
    return health(status, `${formatPath(field.slice(1))} is ${String(value)}`, object, field);
  }
  return undefined;
}

/** For kinds that count their replicas as a Deployment does. */
export function readReplicas(object: Resource): Health | undefined {
  const count = (key: string): number | undefined => getNumber(object.body, 'status', key);
  const wanted = getNumber(object.body, 'spec', 'replicas');
  // A count of zero is usually left out, and then only `unavailableReplicas` shows that the kind counts at all.
  const ready = count('readyReplicas') ?? count('availableReplicas') ?? (count('unavailableReplicas') ? 0 : undefined);
  if (wanted === undefined || ready === undefined) return undefined;
  return health(ready < wanted ? 'progressing' : 'healthy', `${ready} of ${wanted} ready`, object, ['status']);
}

/** The last resort, for a status whose only readable part is a sentence. */
export function readMessage(object: Resource): Health | undefined {
  for (const key of ['reason', 'message']) {
    const message = getString(object.body, 'status', key);
    if (statesError(message) || splitWords(message ?? '').includes('warning')) {
      return health('degraded', `its ${key} reports a problem`, object, ['status', key], { message, partial: true });
    }
  }
  return undefined;
}
