// Reads the input and builds its graph, in the one way that both the library and the command line use.
import { buildGraph } from '../controllers/index.js';
import { load } from '../loaders/load.js';
import type { Snapshot } from '../model/snapshot.js';
import { counted, listed } from '../model/words.js';
import { Failure } from '../model/failure.js';
import { OwnerGraph } from './owner-graph.js';
import type { Settings } from './settings.js';
import { readConfig, type Config } from './stored.js';

export type Paths = string | readonly string[];

/** An option that is given here replaces the config's key of the same name. */
export interface OpenOptions extends Settings {
  /** A config, or the path of one. The default is the config file in the working directory, if there is one. */
  readonly config?: string | Config;
  /** A capture of the cluster that manifests are meant for. It supplies definitions, versions and live objects. */
  readonly cluster?: Paths | OwnerGraph;
}

/** Reads files, directories, archives or globs. Rejects with a `Failure` if the config is wrong or nothing can be read. */
export async function open(paths: Paths, options: OpenOptions = {}): Promise<OwnerGraph> {
  const settings = settingsOf(options);
  const cluster = await openCluster(options.cluster, settings);
  return openSnapshot(await load([paths].flat(), settings), paths, settings, cluster);
}

export function settingsOf({ config, ...options }: OpenOptions): Settings {
  const given = Object.entries<unknown>(options).filter(([key, value]) => value !== undefined && key !== 'cluster');
  return { ...(typeof config === 'object' ? config : readConfig(config)), ...Object.fromEntries(given) };
}

export function openSnapshot(snapshot: Snapshot, paths: Paths, settings: Settings, cluster?: OwnerGraph): OwnerGraph {
  settings.onLoaded?.(snapshot);
  const isOnlyAudit = snapshot.audit !== undefined && snapshot.inputs.every(({ format }) => format === 'audit-log');
  if (isOnlyAudit && !settings.mayBeOnlyAudit)
    throw new Failure(
      `${listed([paths].flat())} holds only an audit log; give a capture too, or ask timeline, explain or postmortem`,
    );
  if (snapshot.objects.length + snapshot.attachments.length === 0 && !isOnlyAudit && !settings.mayBeEmpty) {
    const skipped = snapshot.passedOver > 0 ? `; ${counted(snapshot.passedOver, 'file')} skipped as not manifests` : '';
    throw new Failure(`no Kubernetes object could be read from ${listed([paths].flat())}${skipped}`);
  }
  const graph = buildGraph(snapshot, { ...settings, cluster: cluster?.graph });
  settings.onBuilt?.();
  return new OwnerGraph(graph, settings, cluster);
}

export async function openCluster(
  cluster: OpenOptions['cluster'],
  settings: Settings,
): Promise<OwnerGraph | undefined> {
  if (cluster === undefined || cluster instanceof OwnerGraph) return cluster;
  return openSnapshot(await load([cluster].flat(), settings), cluster, { ...settings, mayBeEmpty: false });
}
