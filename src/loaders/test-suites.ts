// The files of a Chainsaw or kuttl test that look like manifests, but that no server is meant to accept.
import { posix } from 'node:path';
import micromatch from 'micromatch';
import { getField, getList, getRecord, getString, type Json } from '../model/json.js';
import { append } from '../model/order.js';
import type { FileContents } from './contents.js';

const CHAINSAW = 'chainsaw.kyverno.io';
const APPLYING_OPERATIONS = ['apply', 'create', 'update'];
/** Operations whose file is a pattern to match or a part of an object. */
const PARTIAL_OPERATIONS = ['assert', 'error', 'patch', 'delete'];
/** kuttl, and Chainsaw without a Test, go by the file's name: `00-install.yaml`, `00-assert.yaml`, `01-errors.yaml`. */
const NUMBERED_ASSERTION = /^\d+-(?:assert|errors?)(?:-[^.]*)?\.ya?ml$/;

/** A file that a test names. */
interface Use {
  /** The name within its folder, which may be a glob. */
  readonly pattern: string;
  /** The test applies it and expects that to work. */
  readonly applied: boolean;
  readonly besideTest: boolean;
}

export function discardTestPatterns(files: readonly FileContents[]): void {
  const usesByFolder = new Map<string, Use[]>();
  for (const { file, objects } of files) {
    for (const { body } of objects.filter(({ group }) => group === CHAINSAW)) {
      for (const { name, applied } of filesNamedBy(getField(body, 'spec'))) {
        const folder = posix.dirname(posix.join(posix.dirname(file), name));
        append(usesByFolder, folder, {
          pattern: posix.basename(name),
          applied,
          besideTest: posix.dirname(name) === '.',
        });
      }
    }
  }
  for (const contents of files) {
    const uses = usesByFolder.size > 0 ? usesByFolder.get(posix.dirname(posix.normalize(contents.file))) : undefined;
    if (isPattern(contents, uses ?? [])) contents.discard();
  }
}

function isPattern({ file, objects }: FileContents, uses: readonly Use[]): boolean {
  const name = posix.basename(file);
  const own = uses.filter(({ pattern }) => micromatch.isMatch(name, pattern));
  if (own.some(({ applied }) => applied) || objects.some(({ group }) => group === CHAINSAW)) return false;
  // A folder from which a test applies its own fixtures is that test's. What else lies there is left over from it.
  const isTestFolder = uses.some(({ applied, besideTest }) => applied && besideTest);
  return own.length > 0 || (isTestFolder && objects.length > 0) || NUMBERED_ASSERTION.test(name);
}

/** The files that the steps of a Test or a StepTemplate name. */
function filesNamedBy(spec: Json | undefined): { name: string; applied: boolean }[] {
  const steps = [spec, ...getList(spec, 'steps')];
  const operations = steps.flatMap((step) =>
    ['try', 'catch', 'finally', 'cleanup'].flatMap((phase) => getList(step, phase)),
  );
  return operations.flatMap((operation) =>
    [...APPLYING_OPERATIONS, ...PARTIAL_OPERATIONS].flatMap((verb) => {
      const name = getString(operation, verb, 'file');
      const applied = APPLYING_OPERATIONS.includes(verb) && !getList(operation, verb, 'expect').some(expectsError);
      return name === undefined ? [] : { name, applied };
    }),
  );
}

/** `($error != null): true` expects an error, whereas `($error): null` and `($error == null): true` expect none. */
function expectsError(expectation: Json): boolean {
  return Object.entries(getRecord(expectation, 'check')).some(
    ([expression, value]) =>
      expression.includes('$error') && (/==\s*null/.test(expression) ? value === false : Boolean(value)),
  );
}
