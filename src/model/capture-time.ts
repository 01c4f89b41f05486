import { getList, getString } from './json.js';
import { isEvent } from './kinds.js';
import type { KubeObject } from './object.js';
import { parseTime } from './time.js';

const CONDITION_TIMES = ['lastTransitionTime', 'lastHeartbeatTime', 'lastUpdateTime'];

/** The newest thing that the objects say has happened. Deletion times are left out, as they can lie ahead. */
export function newestTime(objects: readonly KubeObject[]): number | undefined {
  let newest: number | undefined;
  let newestText = '';
  const consider = (time: string | undefined): void => {
    // Nearly every time is in UTC, where the text sorts as the time does and need not be parsed.
    if (time === undefined || (time.endsWith('Z') && time <= newestText)) return;
    const parsed = parseTime(time);
    if (parsed === undefined || parsed < (newest ?? 0)) return;
    newest = parsed;
    if (time.endsWith('Z')) newestText = time;
  };
  for (const { body, type, live } of objects) {
    if (!live) continue;
    consider(getString(body, 'metadata', 'creationTimestamp'));
    if (isEvent(type)) {
      consider(eventTime(body));
      continue;
    }
    for (const entry of getList(body, 'metadata', 'managedFields')) consider(getString(entry, 'time'));
    for (const container of type === 'Pod' ? getList(body, 'status', 'containerStatuses') : []) {
      consider(getString(container, 'state', 'running', 'startedAt'));
      consider(getString(container, 'lastState', 'terminated', 'finishedAt'));
    }
    for (const condition of getList(body, 'status', 'conditions')) {
      for (const key of CONDITION_TIMES) consider(getString(condition, key));
    }
  }
  return newest;
}

/** When an Event last happened, in either API. */
export function eventTime(body: KubeObject['body']): string | undefined {
  return (
    getString(body, 'series', 'lastObservedTime') ??
    getString(body, 'lastTimestamp') ??
    getString(body, 'deprecatedLastTimestamp') ??
    getString(body, 'eventTime') ??
    getString(body, 'metadata', 'creationTimestamp')
  );
}
