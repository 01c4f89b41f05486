// RFC 6902 as kustomize runs it, with https://github.com/evanphx/json-patch v4. That differs from the RFC in two ways:
// `replace` adds a key that a map lacks, and a negative index counts from the end of a list.
import { isDeepStrictEqual } from 'node:util';
import { getField, getRecord, getString, isRecord, type Json, type Path } from '../../model/json.js';
import type { KubeObject } from '../../model/object.js';
import { nameOf } from '../../model/words.js';
import { withValue } from '../edit.js';
import { KustomizeError, refuseIfTooLarge } from './step.js';

const ANNOTATIONS = ['metadata', 'annotations'];
/** No manifest is this deep, and each step of a path costs a stack frame. */
const LONGEST_PATH = 200;

export function applyOperations(object: KubeObject, operations: readonly Json[]): Json | undefined {
  // kustomize keeps annotations of its own on every object during a build, so a patch always finds that map.
  let body = withValue(object.body, ANNOTATIONS, getRecord(object.body, ...ANNOTATIONS));
  for (const operation of operations) {
    body = applyOperation(body, operation);
    refuseIfTooLarge(body, object);
    if (body !== undefined) continue;
    const action = `${getString(operation, 'op') ?? 'apply an operation to'} ${getString(operation, 'path') ?? 'a path'}`;
    const reason =
      getString(operation, 'op') === 'test' ? 'the value differs' : 'the operation or its path is not valid there';
    const what = `a JSON patch cannot ${action} in ${nameOf(object)}, because ${reason}`;
    throw new KustomizeError(`operation ${getString(operation, 'path') ?? ''} ${object.type}/${object.name}`, what);
  }
  return Object.keys(getRecord(body, ...ANNOTATIONS)).length > 0 ? body : withValue(body, ANNOTATIONS, undefined);
}

/** Returns undefined if the operation cannot be carried out. */
function applyOperation(body: Json | undefined, operation: Json): Json | undefined {
  const pointer = getString(operation, 'path');
  const value = getField(operation, 'value') ?? null;
  const path = resolve(body, pointer);
  const from = resolve(body, getString(operation, 'from'));
  switch (getString(operation, 'op')) {
    case 'add':
      return insert(body, pointer, value);
    case 'replace':
      if (getField(operation, 'path') === '') return value;
      return path && (typeof path.at(-1) === 'string' || exists(body, path)) ? withValue(body, path, value) : undefined;
    case 'remove':
      return path && exists(body, path) ? withValue(body, path, undefined) : undefined;
    case 'copy':
      return from && insert(body, pointer, getField(body, ...from) ?? null);
    case 'move':
      if (!from || !exists(body, from)) return undefined;
      return insert(withValue(body, from, undefined), pointer, getField(body, ...from) ?? null);
    case 'test':
      return path && isDeepStrictEqual(getField(body, ...path) ?? null, value) ? body : undefined;
    default:
      return undefined;
  }
}

function exists(body: Json | undefined, path: Path): boolean {
  return getField(body, ...path) !== undefined;
}

function insert(body: Json | undefined, pointer: string | undefined, value: Json): Json | undefined {
  const path = resolve(body, pointer);
  if (!path) return undefined;
  const parent = path.slice(0, -1);
  const items = getField(body, ...parent);
  if (!Array.isArray(items)) return withValue(body, path, value);
  // When adding, -1 means after the last item.
  const position = Number(path.at(-1)) + (/\/-\d+$/.test(pointer ?? '') ? 1 : 0);
  return position < 0 || position > items.length
    ? undefined
    : withValue(body, parent, items.toSpliced(position, 0, value));
}

/** Returns undefined unless everything above the last step exists. */
function resolve(body: Json | undefined, pointer: string | undefined): Path | undefined {
  const path: (string | number)[] = [];
  for (const part of pointer?.split('/').slice(1, LONGEST_PATH) ?? []) {
    const here = getField(body, ...path);
    if (isRecord(here)) path.push(part.replaceAll('~1', '/').replaceAll('~0', '~'));
    else if (!Array.isArray(here) || !/^(-|-?\d+)$/.test(part)) return undefined;
    else if (part === '-') path.push(here.length);
    else path.push(Number(part) + (part.startsWith('-') ? here.length : 0));
  }
  return path.length > 0 ? path : undefined;
}
