import { existsSync } from 'node:fs';
import { findObject, kindMatcher } from '../analyzers/find.js';
import { buildGraph } from '../controllers/index.js';
import type { Graph } from '../graph/graph.js';
import type { Resource } from '../graph/resource.js';
import { load } from '../loaders/load.js';
import { groupBy } from '../model/order.js';
import type { Snapshot } from '../model/snapshot.js';
import { counted, listed } from '../model/words.js';
import { place, safe } from '../reporters/text.js';
import { Failure } from '../library/failure.js';
import type { InputOptions, ObjectOptions, ReadOptions } from './options.js';
import { readConfig, type Config } from '../library/stored.js';

const MOST_WARNINGS = 20;

export interface Reading {
  readonly config?: Config;
  readonly cluster?: Graph;
  readonly hash?: boolean;
  /** An input with nothing in it is no failure, as on one side of a diff. */
  readonly mayBeEmpty?: boolean;
}

export function pathsOf({ file = [] }: InputOptions, more: readonly string[] = []): string[] {
  const stray =
    file.length + more.length === 0 ? process.argv.slice(3).findLast((word) => existsSync(word)) : undefined;
  if (stray !== undefined) throw new Failure(`no input: did you mean -f ${stray}?`);
  if (file.length + more.length === 0) throw new Failure('no input: give -f PATH, or -f - for standard input');
  return [...file, ...more];
}

/** Loads the paths, warns of what could not be read, and builds the graph. */
export async function readGraph(paths: readonly string[], options: ReadOptions, reading: Reading = {}): Promise<Graph> {
  const { owners, versions, ignore } = reading.config ?? readConfig(options.config);
  const progress = progressLine();
  const snapshot = await load(paths, {
    coverage: options.coverage,
    limitFactor: options.raiseLimits,
    ignore,
    hash: reading.hash,
    onProgress: progress?.show,
  });
  progress?.clear();
  warn(snapshot);
  if (snapshot.objects.length + snapshot.attachments.length === 0 && !reading.mayBeEmpty) {
    const passed =
      snapshot.passedOver > 0 ? `; ${counted(snapshot.passedOver, 'file')} passed over as not manifests` : '';
    throw new Failure(`no Kubernetes object could be read from ${listed(paths)}${passed}`);
  }
  return buildGraph(snapshot, {
    owners,
    versions,
    cluster: reading.cluster,
    at: options.at,
    defaultNamespace: options.defaultNamespace,
  });
}

function warn({ diagnostics }: Snapshot): void {
  // Notes that say the same of many files are told once.
  const groups = [...groupBy(diagnostics, (each) => (each.severity === 'note' ? each.message : each)).values()];
  const lines = groups.flatMap(([first, ...rest]) => {
    const more = rest.length > 0 ? ` (and in ${rest.length} more places)` : '';
    return first ? `${first.severity === 'note' ? 'note' : 'warning'}: ${place(first)}: ${first.message}${more}` : [];
  });
  const more =
    lines.length > MOST_WARNINGS ? [`warning: and ${lines.length - MOST_WARNINGS} more; -o json lists them all`] : [];
  for (const line of [...lines.slice(0, MOST_WARNINGS), ...more]) process.stderr.write(`${safe(line)}\n`);
}

/** A filter that nothing could match is more likely a slip than an answer. */
export function warnOfStrangers(graph: Graph, namespace: string | undefined, kinds: readonly string[] = []): void {
  const all = (): Resource[] => [...graph.index.objects, ...graph.index.events];
  const strangers = [
    ...(namespace !== undefined && !all().some((node) => node.namespace === namespace)
      ? [`in namespace ${namespace}`]
      : []),
    ...kinds.filter((kind) => !all().some(kindMatcher(graph, kind))).map((kind) => `of the kind ${kind}`),
  ];
  for (const stranger of strangers) process.stderr.write(`warning: the input holds nothing ${safe(stranger)}\n`);
}

/** Only on a terminal, and only once a load has taken long enough to wonder about. */
function progressLine():
  { show: (progress: { bytes: number; objects: number }) => void; clear: () => void } | undefined {
  if (!process.stderr.isTTY) return undefined;
  let due = performance.now() + 700;
  let shown = false;
  return {
    show({ bytes, objects }) {
      if (performance.now() < due) return;
      [due, shown] = [performance.now() + 150, true];
      process.stderr.write(`\r\u001b[KReading: ${Math.round(bytes / 1e6)} MB, ${counted(objects, 'object')}`);
    },
    clear() {
      if (shown) process.stderr.write('\r\u001b[K');
    },
  };
}

/** Takes `kind/name ...` or, as kubectl does, `kind name ...`. */
export function findObjects(graph: Graph, words: readonly string[], { namespace }: ObjectOptions): Resource[] {
  const [first = '', ...rest] = words;
  const queries = rest.length > 0 && !first.includes('/') ? rest.map((name) => `${first}/${name}`) : words;
  return queries.map((query) => findObject(graph, query, namespace));
}

export function findOne(graph: Graph, words: readonly string[], options: ObjectOptions): Resource {
  const [only, other] = findObjects(graph, words, options);
  if (!only || other) throw new Failure('name one object, as in deploy/api or deployment api');
  return only;
}
