// Container logs from a bundle, masked. Nothing here runs unless a log is asked for.
import { containerStatusesOf, findFailingContainer, type ContainerStatus } from '../../graph/containers.js';
import type { Graph } from '../../graph/graph.js';
import { maskerOf } from '../../graph/masking.js';
import type { Resource } from '../../graph/resource.js';
import type { ContainerLog, LogText } from '../../model/container-logs.js';
import { getBoolean } from '../../model/json.js';
import type { Source } from '../../model/object.js';
import { failuresBeneath } from '../diagnosis/causes.js';
import { byId } from './find.js';

export interface Log {
  /** The Pod's id. */
  pod: string;
  /** Null when the bundle does not say which container wrote the log. */
  container: string | null;
  /** Whether it is the log of the run before the last restart. */
  previous: boolean;
  /** With credentials masked. */
  lines: string[];
  /** Where the first of the lines is. */
  source: Source;
  /** Why a part of the log could not be read. */
  problem?: string;
}

/** `kubectl cluster-info dump` writes this in place of a log that it could not get. */
const NO_LOG = 'Request log error: ';
const TAIL_LINES = 5;
/** A private key has up to about this many lines. They are read too, so that a tail that starts inside one is masked. */
const LINES_BEFORE_TAIL = 120;

export function findLogs(graph: Graph, pod: Pick<Resource, 'namespace' | 'name'>): readonly ContainerLog[] {
  return graph.snapshot.logs?.find(pod.namespace, pod.name) ?? [];
}

/** Reads whole logs, or their last `tail` lines. */
export async function readLogs(graph: Graph, logs: readonly ContainerLog[], tail?: number): Promise<Log[]> {
  if (logs.length === 0) return [];
  const texts = await graph.snapshot.logs?.read(logs, tail === undefined ? {} : { tail: tail + LINES_BEFORE_TAIL });
  return logs.flatMap((log, position) => {
    const text = texts?.[position];
    return text ? toLog(log, text, graph, tail) : [];
  });
}

function toLog(log: ContainerLog, { text, line, problem }: LogText, graph: Graph, tail = Infinity): Log {
  const all = maskerOf(graph).maskLines(text.split(/\r?\n/).slice(0, -1));
  const skipped = Math.max(0, all.length - tail);
  return {
    pod: `Pod/${log.namespace}/${log.pod}`,
    container: log.container ?? null,
    previous: log.previous,
    lines: all.slice(skipped),
    source: { file: log.file, line: line + skipped },
    problem,
  };
}

/**
 * For each object, the last lines that its failing container wrote, if the input has them. An object that is not a Pod
 * gets those of a failing Pod below it. Pass all objects in one call, because each call reads the archive again.
 */
export async function readLogTails(
  graph: Graph,
  objects: readonly (Resource | undefined)[],
): Promise<(Log | undefined)[]> {
  const choices = objects.map((object) => (object && graph.snapshot.logs ? logsOfFailure(object, graph) : []));
  const wanted = [...new Set(choices.flat())];
  // Programs often end with blank lines, so more are read than are kept.
  const read = await readLogs(graph, wanted, 4 * TAIL_LINES);
  const tails = new Map(wanted.map((log, position) => [log, read[position]]));
  return choices.map((logs) =>
    logs.flatMap((log) => lastLinesOf(tails.get(log))).find(({ lines }) => lines.length > 0),
  );
}

/** The logs that may say why it fails, the most likely first. */
function logsOfFailure(object: Resource, graph: Graph): ContainerLog[] {
  const pods =
    object.type === 'Pod' ? [object] : [...byId(failuresBeneath(object, graph)), ...byId(graph.childrenOf(object))];
  for (const pod of pods) {
    const container = pod.type === 'Pod' ? chooseContainer(pod) : undefined;
    if (!container) continue;
    const logs = findLogs(graph, pod).filter((log) => (log.container ?? container.name) === container.name);
    // After a restart, the current run may not have reached the error yet.
    if (logs.length > 0) return container.restarts > 0 ? logs.toReversed() : logs;
  }
  return [];
}

/** The container that keeps crashing, or else one that has failed or restarted, or else one that is not ready. */
function chooseContainer(pod: Resource): ContainerStatus | undefined {
  const statuses = containerStatusesOf(pod);
  const isReady = ({ path }: ContainerStatus): boolean => getBoolean(pod.body, ...path, 'ready') === true;
  return (
    findFailingContainer(pod) ??
    statuses.find(({ exit }) => exit?.code) ??
    statuses.find((status) => !isReady(status) && !status.waiting && !status.exit) ??
    statuses.findLast(({ previousExit }) => previousExit?.code)
  );
}

function lastLinesOf(log: Log | undefined): Log[] {
  if (!log) return [];
  const filled = log.lines
    .flatMap((line, position) => (line.trim() === '' || line.startsWith(NO_LOG) ? [] : { line, position }))
    .slice(-TAIL_LINES);
  const source = { file: log.source.file, line: log.source.line + (filled[0]?.position ?? 0) };
  return [{ ...log, lines: filled.map(({ line }) => line), source }];
}
