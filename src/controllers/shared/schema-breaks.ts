// The ways in which one OpenAPI schema accepts less than another.
import { admit, isOpen } from '../../schema/admission.js';
import { fieldOf } from '../../schema/fields.js';
import {
  getField,
  getNumber,
  formatPath,
  isRecord,
  getList,
  getRecord,
  getString,
  getStrings,
} from '../../model/json.js';
import type { Json, JsonObject, Path } from '../../model/json.js';

/** In a path, this stands for every item of a list or value of a map. */
export const EACH = '*';

export interface SchemaBreak {
  readonly field: Path;
  /** A clause that follows the field's name: `is newly required`. */
  readonly how: string;
  /** Whether an object that was valid under the old schema is affected. */
  breaks(body: Json): boolean;
}

const FLOORS = ['minimum', 'minLength', 'minItems', 'minProperties'];
const CEILINGS = ['maximum', 'maxLength', 'maxItems', 'maxProperties'];
/** Named types can repeat each other until the expanded schema is enormous. */
const MOST_FIELDS = 200_000;

export function schemaBreaks(oldRoot: JsonObject, newRoot: JsonObject, base: Path): SchemaBreak[] {
  const breaks: SchemaBreak[] = [];
  let budget = MOST_FIELDS;
  const add = (field: Path, how: string, test: (value: Json) => boolean, where = field): void => {
    breaks.push({ field, how, breaks: (body) => valuesAt(body, where).some(test) });
  };

  function compare(old: JsonObject, now: JsonObject, field: Path): void {
    if ((budget -= 1) < 0) return;
    const [was, is] = [getString(old, 'type'), getString(now, 'type')];
    if (was !== undefined && is !== undefined && was !== is) {
      add(field, `changes type from ${was} to ${is}`, (value) => violates({ type: is }, value));
      return;
    }
    for (const [keyword, how] of tightenings(old, now)) {
      add(field, how, (value) => violates({ [keyword]: now[keyword] }, value));
    }
    for (const [key, before] of Object.entries(getRecord(old, 'properties'))) {
      const after = fieldOf(now, key);
      if (after) compare(getRecord(before), after, [...field, key]);
      else if (!isOpen(now, key)) add([...field, key], 'is removed', () => true);
    }
    for (const key of getStrings(now, 'required')) {
      const isNeeded = (schema: JsonObject): boolean =>
        getStrings(schema, 'required').includes(key) && getField(schema, 'properties', key, 'default') === undefined;
      if (!isNeeded(now) || isNeeded(old)) continue;
      const how = getStrings(old, 'required').includes(key) ? 'is required and loses its default' : 'is newly required';
      add([...field, key], how, (parent) => getField(parent, key) === undefined, field);
    }
    for (const inner of ['items', 'additionalProperties']) {
      const [before, after] = [old[inner], now[inner]];
      if (isRecord(before) && isRecord(after)) compare(before, after, [...field, EACH]);
    }
  }

  compare(oldRoot, newRoot, base);
  return breaks;
}

function tightenings(old: JsonObject, now: JsonObject): [keyword: string, how: string][] {
  const found: [string, string][] = [];
  const allowed = new Set(getList(now, 'enum').map((choice) => JSON.stringify(choice)));
  const lost = getList(old, 'enum').filter((choice) => !allowed.has(JSON.stringify(choice)));
  if (allowed.size > 0 && old.enum === undefined) found.push(['enum', 'gets an enum']);
  else if (allowed.size > 0 && lost.length > 0) found.push(['enum', 'loses a value of its enum']);
  if (now.pattern !== undefined && now.pattern !== old.pattern) found.push(['pattern', 'gets a new pattern']);
  for (const keyword of [...FLOORS, ...CEILINGS]) {
    const [was, is] = [getNumber(old, keyword), getNumber(now, keyword)];
    if (is === undefined) continue;
    if (was === undefined || (FLOORS.includes(keyword) ? is > was : is < was))
      found.push([keyword, `gets a ${keyword} of ${is}`]);
  }
  return found;
}

function violates(schema: JsonObject, value: Json): boolean {
  return admit({ ...schema, 'x-kubernetes-preserve-unknown-fields': true }, value).violations.length > 0;
}

function valuesAt(value: Json | undefined, [step, ...rest]: Path): Json[] {
  if (value === undefined || value === null) return [];
  if (step === undefined) return [value];
  const inner = step === EACH ? [...getList(value), ...Object.values(getRecord(value))] : [getField(value, step)];
  return inner.flatMap((each) => valuesAt(each, rest));
}

export function describeBreak({ field, how }: SchemaBreak): string {
  return `${formatPath(field).replaceAll('["*"]', '[*]') || 'the object'} ${how}`;
}

/** The fields that a schema makes immutable with the rule `self == oldSelf`. */
export function frozenFields(schema: JsonObject, path: Path): Path[] {
  const rules = getList(schema, 'x-kubernetes-validations').map((entry) =>
    getString(entry, 'rule')?.replaceAll(' ', ''),
  );
  if (rules.includes('self==oldSelf') || rules.includes('oldSelf==self')) return [path];
  if (path.length > 6) return [];
  return Object.entries(getRecord(schema, 'properties')).flatMap(([key, field]) =>
    frozenFields(getRecord(field), [...path, key]),
  );
}
