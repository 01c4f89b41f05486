import * as vm from 'node:vm';
import { once } from '../model/lazy.js';

const TIMEOUT_MS = 2000;
const runner = once(() => ({ script: new vm.Script('task()'), context: vm.createContext({}) }));

/** Runs a task that input could keep busy for hours, such as nested CEL loops. Returns undefined if it times out. */
export function withTimeout<T>(task: () => T): T | undefined {
  const { script, context } = runner();
  context.task = task;
  try {
    return script.runInContext(context, { timeout: TIMEOUT_MS }) as T;
  } catch (error) {
    // The error is made in the script's own context, so it is not an instance of this one's Error.
    if ((error as { code?: unknown } | undefined)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}
