import { once } from '../model/lazy.js';
import * as vm from 'node:vm';

const watchdog = once(() => ({ script: new vm.Script('task()'), context: vm.createContext({}) }));

/** Gives up on a task that runs away: nested comprehensions, or a pattern that only Go runs in linear time. */
export function withTimeout<T>(task: () => T): T | undefined {
  const { script, context } = watchdog();
  context.task = task;
  return attempt(() => script.runInContext(context, { timeout: 2000 }) as T);
}

export function attempt<T>(task: () => T): T | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}
