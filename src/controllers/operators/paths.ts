// The paths and the patterns that definitions are written with. Their text is read again for every object, so each
// piece of it is parsed only once.
import { getField, getList, type Json, type Path } from '../../model/json.js';
import { memoizedByValue } from '../../model/lazy.js';

const EVERY_ITEM = '*';
/** Starts a step such as `[?name=web]`, which stands for the items that have that value, or `[?name]` for any value. */
const FILTER = /^\?([\w.]*)(?:(!?=)(.*))?$/s;
const STEP = /(?:^|\.)([^.[\]\s]+)|\[(\d+)\]|\["([^"]+)"\]|\[([^"\]]+)\]/gy;

/** Reads `spec.rules[*].name` or `metadata.labels[example.org/team]`. Returns undefined if it is malformed. */
export function parsePath(source: string): Path | undefined {
  const steps = [...source.matchAll(STEP)];
  const isWhole = steps.length > 0 && steps.map(([text]) => text).join('') === source;
  return isWhole
    ? steps.map(([, key, position, quoted, bare]) => key ?? quoted ?? bare ?? Number(position))
    : undefined;
}

function splitAlternatives(source: string): string[] {
  return source.split('|').map((alternative) => alternative.trim());
}

/** Reads `status.id | spec.name`. */
export const parseAlternatives = memoizedByValue((source: string) => splitAlternatives(source).map(parsePath));

/** Splits text into its literal parts and its placeholders. Each placeholder is a list of alternatives. */
export const parseTemplate = memoizedByValue((source: string): readonly (string | readonly string[])[] =>
  source.split(/\{([^{}]*)\}/).map((part, position) => (position % 2 === 0 ? part : splitAlternatives(part))),
);

export interface FieldValue {
  readonly path: Path;
  readonly value: Json;
}

/** The values at a path, or at each of its alternatives. Like Kubernetes, it treats null and "" as not set. */
export function findFields(body: Json, source: string): FieldValue[] {
  const found: FieldValue[] = [];
  for (const path of parseAlternatives(source)) if (path) collectFields(body, path, [], found);
  return found;
}

function collectFields(start: Json, path: Path, taken: Path, found: FieldValue[]): void {
  const star = path.findIndex((step) => step === EVERY_ITEM || (typeof step === 'string' && FILTER.test(step)));
  const plain = star < 0 ? path : path.slice(0, star);
  const value = getField(start, ...plain);
  if (value === undefined || value === null || value === '') return;
  if (star < 0) found.push({ path: [...taken, ...plain], value });
  else if (Array.isArray(value)) {
    for (const [position, item] of getList(value).entries())
      if (passesFilter(item, String(path[star])))
        collectFields(item, path.slice(star + 1), [...taken, ...plain, position], found);
  } else if (path[star] !== EVERY_ITEM && passesFilter(value, String(path[star]))) {
    collectFields(value, path.slice(star + 1), [...taken, ...plain], found);
  }
}

function passesFilter(item: Json, step: string): boolean {
  const [, key, comparison, expected] = FILTER.exec(step) ?? [];
  if (!key) return true;
  const value = getField(item, ...key.split('.'));
  if (comparison === undefined) return value !== undefined && value !== null;
  const isEqual = value !== undefined && typeof value !== 'object' && String(value) === expected;
  return isEqual === (comparison === '=');
}

/** The same path, with filters that let everything through. */
export function withoutFilters(source: string): string {
  return source.replace(/\[\?[^\]]*\]/g, '[?]');
}
