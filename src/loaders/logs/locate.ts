// Finds the container logs of a capture by their paths, without opening them.
import { posix } from 'node:path';
import type { ContainerLog } from '../../model/container-logs.js';
import { getList, getString } from '../../model/json.js';
import type { KubeObject } from '../../model/object.js';
import { groupBy } from '../../model/order.js';
import type { FileContents } from '../contents.js';
import type { FoundFile } from '../files/collector.js';
import type { ByteSource } from '../files/disk.js';
import { mayBeLog } from '../files/names.js';

export interface LocatedLog extends ContainerLog {
  readonly source: ByteSource;
  /** The file may hold several logs, each between the START and END lines of `kubectl cluster-info dump`. */
  readonly hasMarkers: boolean;
}

type LogName = Pick<ContainerLog, 'namespace' | 'pod' | 'container' | 'previous'>;

/** In each pattern, `<name>` stands for one step of the path, and the group `previous` marks the previous run. */
const LAYOUTS = [
  // must-gather and `oc adm inspect`
  'namespaces/<namespace>/pods/<pod>/<container>/[^/]+/logs/(?:current|(?<previous>previous))(?:\\.insecure)?',
  // Troubleshoot
  'cluster-resources/pods/logs/<namespace>/<pod>/(?![^/]*logs-errors\\.log)<container>(?<previous>-previous)?',
  // crust-gather
  'namespaces/<namespace>/v1/pod/<pod>/<container>/(?:current|(?<previous>previous))',
  // Insights, whose last layout holds lines that were picked from a log, and does not name the container
  'namespaces/<namespace>/pods/<pod>/containers/<container>/logs(?<previous>-previous)?/last-\\d+-lines',
  'namespaces/<namespace>/pods/<pod>/containers/<container>/(?:current|(?<previous>previous))',
  'config/pod/<namespace>/logs/<pod>/<container>_(?:current|(?<previous>previous))',
  'config/pod/<namespace>/logs/<pod>/(?:errors|messages)',
].map((layout) => new RegExp(`(?:^|/)${layout.replace(/(?<!\?)<(\w+)>/g, '(?<$1>[^/]+?)')}\\.log(?:\\.gz)?$`));

/** support-bundle-kit. Other tools use such a path too, so it counts only for a container of a captured Pod. */
const KIT_LAYOUT = /(?:^|\/)logs\/([^/]+)\/([^/]+)\/([^/]+)\.log(\.1)?$/;

/** KUDO's `pod_POD/CONTAINER.log.gz`, and `POD/CONTAINER.log` or `POD.log` from Troubleshoot's `logs` collector. */
const WITHOUT_NAMESPACE = /(?:^|\/)(?:pod_)?([^/]+)\/([^/]+?)(-previous)?\.log(?:\.gz)?$/;
const CLUSTER_INFO_FILE = /(?:^|\/)([^/]+)\/([^/]+)\/logs\.txt$/;
export const START_MARKER = /^==== START logs for (?:container (\S+) of pod )?([^\s/]+)\/(\S+) ====/;

export function locateLogs(
  found: readonly FoundFile[],
  files: readonly FileContents[],
  objects: readonly KubeObject[],
): LocatedLog[] {
  const markers = new Map(files.flatMap(({ file, logMarkers }) => (logMarkers.length > 0 ? [[file, logMarkers]] : [])));
  const candidates = found.filter(({ file }) => mayBeLog(file) || markers.has(file));
  const pods = candidates.length === 0 ? [] : objects.filter(({ type, live }) => type === 'Pod' && live);
  const podsByName = groupBy(pods, ({ name }) => name);
  return candidates.flatMap(({ file, source }): LocatedLog[] => {
    if (!source) return [];
    const marked = markers.get(file)?.flatMap(({ line, marker }) => {
      const [matched, container, namespace = '', pod = ''] = START_MARKER.exec(marker) ?? [];
      return matched
        ? { namespace, pod, container, previous: false, file, line: line + 1, source, hasMarkers: true }
        : [];
    });
    if (marked) return marked;
    const hasMarkers = CLUSTER_INFO_FILE.test(file);
    const names = hasMarkers ? nameClusterInfoLogs(file, podsByName) : nameLog(file, podsByName);
    return names.map((name) => ({ ...name, file, line: 1, source, hasMarkers }));
  });
}

type PodsByName = ReadonlyMap<string, readonly KubeObject[]>;

function nameLog(file: string, podsByName: PodsByName): LogName[] {
  for (const layout of LAYOUTS) {
    const { namespace, pod, container, previous } = layout.exec(file)?.groups ?? {};
    if (namespace === undefined || pod === undefined) continue;
    // A container's own name may end in `-previous`.
    const fullName = `${container ?? ''}${previous ?? ''}`;
    const isCurrent =
      previous?.startsWith('-') && listContainers(findPod(podsByName, namespace, pod)).includes(fullName);
    return [
      { namespace, pod, container: isCurrent ? fullName : container, previous: previous !== undefined && !isCurrent },
    ];
  }
  const [, namespace = '', pod = '', container = '', rotated] = KIT_LAYOUT.exec(file) ?? [];
  const isFromKit = listContainers(findPod(podsByName, namespace, pod)).includes(container);
  return isFromKit ? [{ namespace, pod, container, previous: rotated !== undefined }] : nameByPod(file, podsByName);
}

/** Where the path has no namespace, the log counts only if exactly one captured Pod fits it. */
function nameByPod(file: string, podsByName: PodsByName): LogName[] {
  const [, folder = '', name = '', previous] = WITHOUT_NAMESPACE.exec(file) ?? [];
  const withContainer = (podsByName.get(folder) ?? []).filter((pod) => listContainers(pod).includes(name));
  const beside = withContainer.filter(({ source }) => posix.dirname(source.file) === posix.dirname(file));
  const [pod, other] = [beside, withContainer, podsByName.get(name) ?? []].find((pods) => pods.length > 0) ?? [];
  if (!pod || other) return [];
  const containers = withContainer.length > 0 ? [name] : listContainers(pod);
  const container = containers.length === 1 ? containers[0] : undefined;
  return [{ namespace: pod.namespace, pod: pod.name, container, previous: previous !== undefined }];
}

/** One file holds the logs of all the Pod's containers. */
function nameClusterInfoLogs(file: string, podsByName: PodsByName): LogName[] {
  const [, namespace = '', pod = ''] = CLUSTER_INFO_FILE.exec(file) ?? [];
  const containers = listContainers(findPod(podsByName, namespace, pod));
  return containers.map((container) => ({ namespace, pod, container, previous: false }));
}

function findPod(podsByName: PodsByName, namespace: string, name: string): KubeObject | undefined {
  return podsByName.get(name)?.find((pod) => pod.namespace === namespace);
}

function listContainers(pod: KubeObject | undefined): string[] {
  return ['initContainers', 'containers']
    .flatMap((key) => getList(pod?.body, 'spec', key))
    .flatMap((container) => getString(container, 'name') ?? []);
}
