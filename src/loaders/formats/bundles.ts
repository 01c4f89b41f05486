// Finds the bundles among the files, and asks each format which kinds its bundle lists in full.
import { compareText } from '../../model/order.js';
import type { Snapshot } from '../../model/snapshot.js';
import { formatTime } from '../../model/time.js';
import type { FileContents } from '../contents.js';
import type { CoverageBuilder } from '../coverage.js';
import { listFolders } from '../files/names.js';
import { CLUSTER_INFO, clusterInfo, readClusterInfoStream } from './cluster-info.js';
import { crustGather } from './crust-gather.js';
import { readDiscovery } from './discovery.js';
import { ETCD, readEtcdCoverage } from './etcd.js';
import { holdsLiveObject, type Format, type Stamps } from './format.js';
import { insights } from './insights.js';
import { kudoDiagnostics } from './kudo.js';
import { mustGather } from './must-gather.js';
import { readRedacted, REDACTED } from './redacted.js';
import { supportBundleKit } from './support-bundle-kit.js';
import { talos } from './talos.js';
import { troubleshoot } from './troubleshoot.js';
import { velero } from './velero.js';

// If two formats match one folder the first wins, because Insights and crust-gather use must-gather's folder names.
const FORMATS: readonly Format[] = [
  insights,
  crustGather,
  troubleshoot,
  supportBundleKit,
  talos,
  velero,
  kudoDiagnostics,
  clusterInfo,
  mustGather,
];

export function readBundles(
  all: readonly FileContents[],
  coverage: CoverageBuilder,
): Pick<Snapshot, 'capturedAt' | 'serverVersion' | 'kinds' | 'alerts'> {
  const roots = findRoots(all);
  const members = new Map<string, Map<string, FileContents>>();
  const stamps: Stamps[] = [];
  for (const file of all) {
    const root = listFolders(file.file).find((folder) => roots.has(folder));
    const redacted = readRedacted(file, coverage);
    if (redacted) {
      file.format = REDACTED;
      stamps.push(redacted);
    } else if (readEtcdCoverage(file, coverage)) file.format = ETCD;
    else if (readClusterInfoStream(file, coverage)) file.format = CLUSTER_INFO;
    else if (root !== undefined) {
      // A bundle may have been unpacked among manifests, which are still checked as manifests.
      if (file.objects.length === 0 || holdsLiveObject(file)) file.format = roots.get(root)?.name;
      members.set(root, (members.get(root) ?? new Map<string, FileContents>()).set(file.file.slice(root.length), file));
    }
  }
  for (const [root, files] of [...members].sort(([a], [b]) => compareText(a, b))) {
    stamps.push(roots.get(root)?.read({ root, files, all }, coverage) ?? {});
  }
  // A bundle's time stamp does not apply to other captures that are loaded with it.
  const alone = all.every((file) => file.format !== undefined || !holdsLiveObject(file));
  const times = stamps.flatMap(({ capturedAt }) => capturedAt ?? []);
  const isStamped = alone && times.length > 0 && times.length === stamps.length;
  return {
    capturedAt: isStamped ? formatTime(times.reduce((a, b) => Math.max(a, b))) : undefined,
    serverVersion: stamps.find(({ serverVersion }) => serverVersion !== undefined)?.serverVersion,
    alerts: stamps.flatMap(({ alerts }) => alerts ?? []),
    kinds: readDiscovery(
      all,
      stamps.flatMap(({ kinds }) => kinds ?? []),
    ),
  };
}

/** Maps the top folder of each bundle to its format. */
export function findRoots(files: readonly FileContents[]): Map<string, Format> {
  const roots = new Map<string, Format>();
  for (const format of FORMATS) {
    for (const file of files) {
      const root = format.rootOf(file);
      if (root !== undefined && !roots.has(root)) roots.set(root, format);
    }
  }
  return roots;
}
