// Deployers select clusters by label, and the clusters themselves are seldom in Git. A selector still shows some.
import { getList, getRecord, getString, getStrings, type Json, type StringMap } from '../model/json.js';

const MOST_CLUSTERS = 200;

/** The labels of one cluster for each choice of values that the selector accepts. */
export function labelChoicesOf(selector: Json | undefined): StringMap[] {
  const fixed = Object.entries(getRecord(selector, 'matchLabels')).map(([key, value]) => [key, getString(value)]);
  let choices = [Object.fromEntries(fixed) as StringMap];
  for (const expression of getList(selector, 'matchExpressions')) {
    if (getString(expression, 'operator') !== 'In') continue;
    const key = getString(expression, 'key') ?? '';
    const values = getStrings(expression, 'values');
    choices = choices.flatMap((labels) => values.map((value) => ({ ...labels, [key]: value }))).slice(0, MOST_CLUSTERS);
  }
  return choices;
}

/** `${tier=production}`. It is written as a variable, so that no rule takes it for a real name. */
export function assumedName(labels: StringMap): string {
  const terms = Object.entries(labels).flatMap(([key, value]) => (value === undefined ? [] : `${key}=${value}`));
  return `\${${terms.sort().join(',') || 'cluster'}}`;
}

/** A clause for each test of the selector that the choices above leave out, since it names no value to have. */
export function describeOpenTests(selector: Json | undefined): string[] {
  return getList(selector, 'matchExpressions').flatMap((expression) => {
    const [key, operator] = [getString(expression, 'key'), getString(expression, 'operator')];
    const test = [key, operator, ...getStrings(expression, 'values')].join(' ');
    return operator === 'In' ? [] : `it selects clusters by "${test}", and the clusters are not in the input`;
  });
}
