// The part of kubectl's JSONPath that the printer columns of CRDs use: fields, positions, `*`, and a test for equality.
// https://kubernetes.io/docs/reference/kubectl/jsonpath/
import { getField, isRecord, type Json } from '../../../model/json.js';

const STEP =
  /\.?(?:((?:\\.|[^.[\\])+)|\[['"]([^'"]*)['"]\]|\[(-?\d+|\*)\]|\[\?\(@([^=!\s]+)\s*([=!])=\s*['"]?([^'")]*)['"]?\s*\)\])/gy;

/** The values at the path. A path in any other form selects nothing. */
export function selectValues(root: Json | undefined, path: string): Json[] {
  let values = root === undefined ? [] : [root];
  let length = 0;
  for (const [step, name, quoted, position, tested = '', operator, wanted] of path.matchAll(STEP)) {
    length += step.length;
    values = values.flatMap((value): Json[] => {
      if (name === '*' || position === '*') return childrenOf(value);
      if (position !== undefined) return childrenOf(value).slice(Number(position)).slice(0, 1);
      const key = quoted ?? name?.replace(/\\(.)/g, '$1');
      if (key !== undefined) return [getField(value, key)].filter((each) => each !== undefined);
      const isEqual = (item: Json): boolean => selectValues(item, tested).some((each) => textOf(each) === wanted);
      return childrenOf(value).filter((item) => isEqual(item) === (operator === '='));
    });
  }
  return length === path.length ? values : [];
}

function childrenOf(value: Json): Json[] {
  if (Array.isArray(value)) return value;
  return isRecord(value) ? Object.values(value).filter((each) => each !== undefined) : [];
}

export function textOf(value: Json | undefined): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
