// Looks through a status that sounds healthy for anything that says otherwise. The conventions read only the fields that
// are sure to mean a failure. This reads every field, so what it finds is enough to doubt an object, but not to blame it.
import type { Health } from '../../../graph/health.js';
import type { Resource } from '../../../graph/resource.js';
import { conditionsAt, type Condition } from '../../../model/conditions.js';
import { proof } from '../../../model/evidence.js';
import {
  formatPath,
  getField,
  getNumber,
  getString,
  isRecord,
  type Json,
  type JsonObject,
  type Path,
} from '../../../model/json.js';
import { currentConditionsOf, isUnmet } from './conditions.js';
import { errorText } from './fields.js';
import { isRecordOfPast, SKIPPED } from './parts.js';
import { meaningOf, polarityOf, splitWords, statesError } from './vocabulary.js';

interface BadSign {
  readonly path: Path;
  /** A clause that follows the field's name. It never quotes free text, which may hold a secret. */
  readonly says: string;
  /** It names a failure, rather than something that is not ready. */
  readonly failed: boolean;
}

const MAX_DEPTH = 5;

/** These hold a state, a result or the reason for one. */
const STATE_WORDS = /^(phase|states?|status(es)?|health|result|outcome|reason|condition|summary|verdict)$/;
/** A key with one of these words holds a limit, an amount, a time, or something that is over. */
const NOT_A_COUNT =
  /\b(max|min|limit|threshold|policy|allowed|tolerated|time|timestamp|at|seconds|generation|domains?|last|retry|retries|bytes|capacity|size)\b/;
const NOT_READY = /\b(unavailable|unready|not (ready|available|synced)|out of sync|missing|offline|down|lost)\b/;
const READY = /\b(ready|available|healthy)\b/;
const WANTED = /^(desired|expected|total|wanted|target)?$/;

/**
 * The object's health if its status contradicts the good verdict. A failure that comes with a second bad sign is a
 * warning. Any other bad sign leaves the health unknown.
 */
export function contradict(good: Health, object: Resource): Health | undefined {
  const signs = [...findSigns(object, object.body.status, ['status'], 0)];
  const sign = signs.find(({ failed }) => failed) ?? signs[0];
  if (!sign) return undefined;
  const reason = `${good.reason}, but ${formatPath(sign.path.slice(1))} ${sign.says}`;
  const evidence = proof(object, sign.path, sign.says);
  return sign.failed && signs.some(({ failed }) => !failed)
    ? { status: 'degraded', partial: true, reason, proof: evidence }
    : { status: 'unknown', unread: true, reason, proof: evidence };
}

function* findSigns(object: Resource, value: Json | undefined, path: Path, depth: number): Iterable<BadSign> {
  if (Array.isArray(value)) {
    for (const [position, item] of value.entries()) {
      if (isRecord(item) && !isRecordOfPast(item)) yield* findSigns(object, item, [...path, position], depth);
    }
  }
  if (!isRecord(value)) return;
  for (const key of Object.keys(value).sort()) {
    const field = [...path, key];
    if (/(^c|C)onditions$/.test(key)) {
      yield* currentConditionsOf(conditionsAt(object, field)).flatMap(readCondition);
    } else if (!SKIPPED.test(key)) {
      const sign = readField(key, value, depth === 0 ? getNumber(object.body, 'spec', 'replicas') : undefined);
      if (sign) yield { ...sign, path: field };
      else if (depth < MAX_DEPTH) yield* findSigns(object, value[key], field, depth + 1);
    }
  }
}

function readCondition(condition: Condition): BadSign[] {
  const { type, status, reason, path } = condition;
  if (status !== 'True' && status !== 'False') return [];
  const polarity = polarityOf(type);
  // `Upgradeable` and `Migratable` say what could be done with the object, not how it is.
  if (!polarity && type.endsWith('able')) return [];
  const isPartial = status === 'True' && /Partial/.test(`${type} ${reason ?? ''}`);
  const hasBadReason = status === 'True' && polarity === 'good' && statesError(reason);
  const isProblem = status === 'True' && (polarity === 'problem' || polarity === 'error');
  const isBad = isPartial || hasBadReason || isProblem || isUnmet(condition);
  return isBad ? [{ path, says: `is ${type}=${status}`, failed: false }] : [];
}

function readField(key: string, holder: JsonObject, replicas: number | undefined): Omit<BadSign, 'path'> | undefined {
  const words = wordsOf(key);
  const phrase = words.join(' ');
  if (NOT_A_COUNT.test(phrase) && !STATE_WORDS.test(words.at(-1) ?? '')) return undefined;
  const failed = statesError(phrase);
  const namesTrouble = failed || NOT_READY.test(phrase);
  // `redact` keeps the texts that are read with `getField`, so only those that can decide the answer are read with it.
  const mayDecide = namesTrouble || polarityOf(key) === 'good' || STATE_WORDS.test(words.at(-1) ?? '');
  const value = mayDecide ? getField(holder, key) : holder[key];
  if (namesTrouble) return isFilled(value) ? { says: describe(value), failed } : undefined;

  if (typeof value === 'boolean') {
    return !value && polarityOf(key) === 'good' ? { says: 'is false', failed: false } : undefined;
  }
  if (typeof value === 'number') {
    const wanted = READY.test(phrase) ? (findWanted(phrase, holder) ?? (/replicas/.test(phrase) ? replicas : 0)) : 0;
    return value < (wanted ?? 0) ? { says: `is ${value} of ${wanted ?? 0}`, failed: false } : undefined;
  }
  if (typeof value !== 'string') return undefined;
  const [, ready, all] = /^(\d+) ?\/ ?(\d+)$/.exec(value) ?? [];
  if (Number(ready) < Number(all)) return { says: `is ${value}`, failed: false };
  if (polarityOf(key) === 'good' && /^false$/i.test(value)) return { says: 'is false', failed: false };
  if (key === 'message' && /^(error|failed|unable|cannot)\b/i.test(value))
    return { says: 'reports an error', failed: true };
  if (!STATE_WORDS.test(words.at(-1) ?? '')) return undefined;
  // A reason that is a sentence often explains a feature that is not in use.
  if (words.at(-1) === 'reason' && value.includes(' ')) return undefined;
  const meaning = meaningOf(value);
  const isBad = meaning === 'failure' || meaning === 'warning' || NOT_READY.test(splitWords(value).join(' '));
  return isBad ? { says: describe(value), failed: meaning === 'failure' } : undefined;
}

/** The count beside `readyNodes` that says how many there should be: `nodes`, `desiredNodes` or `totalNodes`. */
function findWanted(phrase: string, holder: JsonObject): number | undefined {
  const noun = phrase.replace(READY, '').trim();
  const keys = Object.keys(holder);
  // A map with this many keys holds the names of things, and comparing each with all the others would be slow.
  const key = (keys.length > 100 ? [] : keys)
    .sort()
    .find(
      (other) => typeof holder[other] === 'number' && WANTED.test(wordsOf(other).join(' ').replace(noun, '').trim()),
    );
  return key === undefined ? undefined : getNumber(holder, key);
}

/** Keys can be as long as a sentence where they are the names of things, and then they say nothing. */
function wordsOf(key: string): string[] {
  return /^\w{1,60}$/.test(key) ? splitWords(key) : [];
}

function isFilled(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.length > 0;
  if (isRecord(value)) return Object.values(value).some(isFilled);
  return value === true || (typeof value === 'number' ? value > 0 : errorText(value) !== undefined);
}

function describe(value: Json | undefined): string {
  const text = typeof value === 'number' || typeof value === 'boolean' ? String(value) : getString(value);
  return text !== undefined && /^[A-Za-z_]{1,40}$|^\d{1,9}$/.test(text) ? `is ${text}` : 'is set';
}
