// The state of a Pod's containers, as the kubelet reports it.
import { getList, getNumber, getString, type Json, type Path } from '../model/json.js';
import type { Resource } from './resource.js';

export interface ContainerStatus {
  readonly name: string;
  readonly image: string | undefined;
  readonly init: boolean;
  readonly restarts: number;
  /** Why it is not running yet, or not again yet. */
  readonly waiting: { readonly reason: string; readonly message: string | undefined } | undefined;
  readonly runningSince: string | undefined;
  /** How its present run ended, if it has. */
  readonly exit: ContainerExit | undefined;
  /** How the run before that ended. The kubelet keeps no earlier one. */
  readonly previousExit: ContainerExit | undefined;
  readonly path: Path;
}

export interface ContainerExit {
  readonly code: number;
  /** Such as `Error`, `Completed` or `OOMKilled`. */
  readonly reason: string | undefined;
  readonly startedAt: string | undefined;
  readonly finishedAt: string | undefined;
  readonly path: Path;
}

/** Init containers come first. */
export function containerStatusesOf({ body }: Resource): ContainerStatus[] {
  return ['initContainerStatuses', 'containerStatuses'].flatMap((field) =>
    getList(body, 'status', field).map((status, position) => {
      const path = ['status', field, position];
      const reason = getString(status, 'state', 'waiting', 'reason');
      return {
        name: getString(status, 'name') ?? '?',
        image: getString(status, 'image'),
        init: field === 'initContainerStatuses',
        restarts: getNumber(status, 'restartCount') ?? 0,
        waiting:
          reason === undefined ? undefined : { reason, message: getString(status, 'state', 'waiting', 'message') },
        runningSince: getString(status, 'state', 'running', 'startedAt'),
        exit: readExit(status, 'state', path),
        previousExit: readExit(status, 'lastState', path),
        path,
      };
    }),
  );
}

function readExit(status: Json, state: string, path: Path): ContainerExit | undefined {
  const code = getNumber(status, state, 'terminated', 'exitCode');
  if (code === undefined) return undefined;
  const field = (key: string): string | undefined => getString(status, state, 'terminated', key);
  return {
    code,
    reason: field('reason'),
    startedAt: field('startedAt'),
    finishedAt: field('finishedAt'),
    path: [...path, state, 'terminated'],
  };
}

const CANNOT_START = /BackOff$|^Err|Error$|^InvalidImageName$/;

/** The first container that cannot start or keeps crashing. */
export function findFailingContainer(pod: Resource): ContainerStatus | undefined {
  return containerStatusesOf(pod).find(
    // Between two back-offs, a crashing container shows as terminated.
    ({ waiting, exit, restarts }) => CANNOT_START.test(waiting?.reason ?? '') || (restarts > 0 && Boolean(exit?.code)),
  );
}

/** `code 1`, or `code 137, out of memory (OOMKilled)`. */
export function describeExit({ code, reason }: ContainerExit): string {
  return `code ${code}${reason === 'OOMKilled' ? ', out of memory (OOMKilled)' : ''}`;
}
