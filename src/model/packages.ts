import { createRequire } from 'node:module';
import { once } from './lazy.js';

/** A dependency that is loaded at its first use, so that a command which never needs it starts sooner. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller names the package's type
export function onDemand<T>(name: string): () => T {
  return once(() => createRequire(import.meta.url)(name) as T);
}
