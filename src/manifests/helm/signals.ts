// A signal ends Node at once, and would leave the copy of a chart behind. With a listener, it waits until the code
// that is running has finished, and that code removes the copy.
const SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Holds signals back until the event loop next runs. */
export function deferSignals(): void {
  if (process.listeners('SIGINT').includes(endWith)) return;
  for (const signal of SIGNALS) process.on(signal, endWith);
  // Node delivers signals after its timers and before its immediates.
  setTimeout(() => setImmediate(stopDeferring));
}

/** Does what the signal would have done, unless the program has a handler of its own. */
export function endWith(signal: NodeJS.Signals): void {
  stopDeferring();
  if (SIGNALS.includes(signal) && process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function stopDeferring(): void {
  for (const signal of SIGNALS) process.off(signal, endWith);
}
