import { getField, getString, type Json, type Path } from '../../model/json.js';
import { withValue } from '../edit.js';

/** RFC 6902, except that an operation which cannot be carried out is passed over. */
export function applyOperations(body: Json | undefined, operations: readonly Json[]): Json | undefined {
  return operations.reduce<Json | undefined>((target, operation) => {
    const pointer = getString(operation, 'path');
    if (pointer === undefined) return target;
    const from = resolve(target, getString(operation, 'from') ?? '');
    switch (getString(operation, 'op')) {
      case 'add':
        return insert(target, pointer, getField(operation, 'value'));
      case 'replace':
        return withValue(target, resolve(target, pointer), getField(operation, 'value'));
      case 'remove':
        return withValue(target, resolve(target, pointer), undefined);
      case 'copy':
        return insert(target, pointer, getField(target, ...from));
      case 'move':
        return insert(withValue(target, from, undefined), pointer, getField(target, ...from));
      default:
        return target;
    }
  }, body);
}

function insert(target: Json | undefined, pointer: string, value: Json | undefined): Json | undefined {
  const path = resolve(target, pointer);
  const [parent, last] = [path.slice(0, -1), path.at(-1)];
  const items = getField(target, ...parent);
  if (value === undefined) return target;
  if (!Array.isArray(items) || typeof last !== 'number') return withValue(target, path, value);
  return withValue(target, parent, items.toSpliced(last, 0, value));
}

/** No manifest is this deep, and each step of a path costs a stack frame. */
const LONGEST = 200;

function resolve(target: Json | undefined, pointer: string): Path {
  const path: (string | number)[] = [];
  for (const part of pointer.split('/').slice(1, LONGEST)) {
    const here = getField(target, ...path);
    if (Array.isArray(here)) path.push(/^\d+$/.test(part) ? Number(part) : here.length);
    else path.push(part.replaceAll('~1', '/').replaceAll('~0', '~'));
  }
  return path;
}
