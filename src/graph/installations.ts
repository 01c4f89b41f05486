import { getNumber, getList, getString, getStrings } from '../model/json.js';
import { memoized } from '../model/lazy.js';
import { append } from '../model/order.js';
import type { Resource } from './resource.js';
import type { Index } from './object-index.js';

/** A controller's own workload. */
export interface Installation {
  readonly workload: Resource;
  readonly version: string | undefined;
  readonly args: readonly string[];
}

const byImage = memoized((index: Index) => {
  const found = new Map<string, Installation[]>();
  for (const workload of [...index.ofType('Deployment.apps'), ...index.ofType('StatefulSet.apps')]) {
    for (const container of getList(workload.body, 'spec', 'template', 'spec', 'containers')) {
      const [, path = '', tag] = /^([^@]*?)(?::([^/@:]+))?(?:@.*)?$/.exec(getString(container, 'image') ?? '') ?? [];
      const installation = {
        workload,
        version: /^v?(\d+\.\d+[\w.-]*)$/.exec(tag ?? '')?.[1],
        // They are read only for a controller that is asked about, because `redact` keeps whatever is read.
        get args(): string[] {
          return getStrings(container, 'args');
        },
      };
      const parts = path.split('/');
      append(found, parts.slice(-1).join('/'), installation);
      if (parts.length > 1) append(found, parts.slice(-2).join('/'), installation);
    }
  }
  return found;
});

/** Workloads that run an image whose name ends in these one or two path segments. */
export function installationsOf(image: string, index: Index): readonly Installation[] {
  return byImage(index).get(image) ?? [];
}

/** The one workload that runs a controller. If there are several, it is not known which one reconciles an object, so none is returned. */
export function findControllerWorkload(images: readonly string[], index: Index, named?: RegExp): Resource[] {
  const found = images.flatMap((image) => installationsOf(image, index)).map(({ workload }) => workload);
  const workloads = [...new Set(found)].filter(({ live, name }) => live && (named?.test(name) ?? true));
  return workloads.length === 1 ? workloads : [];
}

/** Whether the object is a workload whose status shows nothing running. */
export function isDown({ type, body, live }: Resource): boolean {
  if (type !== 'Deployment.apps' && type !== 'StatefulSet.apps') return false;
  const isScaledToZero = live && getNumber(body, 'spec', 'replicas') === 0;
  return (
    (isScaledToZero || getNumber(body, 'status', 'observedGeneration') !== undefined) &&
    (getNumber(body, 'status', 'readyReplicas') ?? 0) === 0
  );
}
