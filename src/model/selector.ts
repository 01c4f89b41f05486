import { getList, getRecord, getString, getStrings, type Json, type StringMap } from './json.js';

export type Selector = (labels: StringMap) => boolean;

/** A `LabelSelector`: `matchLabels` and `matchExpressions`. An empty one selects everything. */
export function labelSelector(selector: Json | undefined): Selector {
  const wanted = Object.entries(getRecord(selector, 'matchLabels'));
  const expressions = getList(selector, 'matchExpressions').map((entry) =>
    requirement(getString(entry, 'key') ?? '', getString(entry, 'operator') ?? '', getStrings(entry, 'values')),
  );
  return (labels) => wanted.every(([key, value]) => labels[key] === value) && expressions.every((test) => test(labels));
}

/** kubectl's `-l` syntax. Returns undefined for a malformed selector. */
export function parseSelector(source: string): Selector | undefined {
  const tests = source.split(/,(?![^(]*\))/).map((part) => parseRequirement(part.trim()));
  if (!tests.every((test) => test !== undefined)) return undefined;
  return (labels) => tests.every((test) => test(labels));
}

function parseRequirement(source: string): Selector | undefined {
  const parts = /^(!?)([\w./-]+)(?:\s*(==?|!=)\s*([\w.-]*)|\s+(in|notin)\s*\(([^()]*)\))?$/.exec(source);
  if (!parts) return undefined;
  const [, not, key = '', comparison, value = '', membership, values = ''] = parts;
  if (not)
    return comparison === undefined && membership === undefined ? requirement(key, 'DoesNotExist', []) : undefined;
  if (comparison) return requirement(key, comparison === '!=' ? 'NotIn' : 'In', [value]);
  if (!membership) return requirement(key, 'Exists', []);
  return requirement(
    key,
    membership === 'in' ? 'In' : 'NotIn',
    values.split(',').map((item) => item.trim()),
  );
}

function requirement(key: string, operator: string, values: readonly string[]): Selector {
  return (labels) => {
    const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
    const among = value !== undefined && values.includes(value);
    if (operator === 'Exists') return value !== undefined;
    if (operator === 'DoesNotExist') return value === undefined;
    return operator === 'NotIn' ? !among : among;
  };
}
