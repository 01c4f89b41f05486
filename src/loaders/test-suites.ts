// The files of a Chainsaw or kuttl test that look like manifests, but that no server is meant to accept.
import { posix } from 'node:path';
import micromatch from 'micromatch';
import { getField, getList, getString, isRecord, type Json } from '../model/json.js';
import { groupBy } from '../model/order.js';
import type { FileContents } from './contents.js';

const CHAINSAW = 'chainsaw.kyverno.io';
/** Operations whose file is a pattern to match or a part of an object. */
const PARTIAL_OPERATIONS = ['assert', 'error', 'patch', 'delete'];
const APPLYING_OPERATIONS = ['apply', 'create', 'update'];
/** kuttl, and Chainsaw without a Test, go by the file's name: `00-install.yaml`, `00-assert.yaml`, `01-errors.yaml`. */
const NUMBERED_ASSERTION = /^\d+-(?:assert|errors?)(?:-[^.]*)?\.ya?ml$/;

export function discardTestPatterns(files: readonly FileContents[]): void {
  const tests = files.flatMap(({ file, objects }) =>
    objects
      .filter(({ group }) => group === CHAINSAW)
      .map(({ body }) => ({ folder: posix.dirname(file), spec: getField(body, 'spec') })),
  );
  const patterns = new Set(
    tests.flatMap(({ folder, spec }) => patternFilesOf(spec).map((name) => posix.join(folder, name))),
  );
  // A file may be given as a glob, which is nearly always within one folder.
  const byFolder = groupBy(patterns, (pattern) => posix.dirname(pattern));
  for (const contents of files) {
    const name = posix.basename(contents.file);
    const listed = byFolder.size > 0 ? byFolder.get(posix.dirname(posix.normalize(contents.file))) : undefined;
    const isListed = listed?.some((pattern) => micromatch.isMatch(name, posix.basename(pattern)));
    if (isListed || NUMBERED_ASSERTION.test(name)) contents.discard();
  }
}

/** The files that a Test or a StepTemplate asserts on, or applies in order to see them refused. */
function patternFilesOf(spec: Json | undefined): string[] {
  const steps = [spec, ...getList(spec, 'steps')];
  const operations = steps.flatMap((step) =>
    ['try', 'catch', 'finally', 'cleanup'].flatMap((phase) => getList(step, phase)),
  );
  return operations.flatMap((operation) => {
    const refused = APPLYING_OPERATIONS.filter((name) => getList(operation, name, 'expect').some(expectsError));
    return [...PARTIAL_OPERATIONS, ...refused].flatMap((name) => getString(operation, name, 'file') ?? []);
  });
}

/** `($error != null): true` expects an error, whereas `($error): null` and `($error == null): true` expect none. */
function expectsError(expectation: Json): boolean {
  const check = getField(expectation, 'check');
  if (!isRecord(check)) return false;
  return Object.entries(check).some(
    ([expression, value]) =>
      expression.includes('$error') && (/==\s*null/.test(expression) ? value === false : Boolean(value)),
  );
}
