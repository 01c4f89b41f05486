// Reads container logs when they are asked for, by opening their file or archive a second time.
import type { ContainerLog, ContainerLogs } from '../../model/container-logs.js';
import { groupBy, sortedBy } from '../../model/order.js';
import { Meter } from '../bytes/meter.js';
import { ByteStream } from '../bytes/stream.js';
import { Unpacker, type Visitor } from '../bytes/unpack.js';
import { CHUNK_BYTES, type ByteSource } from '../files/disk.js';
import { listFolders } from '../files/names.js';
import type { Limits } from '../limits.js';
import { Normalizer } from '../text/encoding.js';
import type { LocatedLog } from './locate.js';
import { LogTail, LONGEST_LOG } from './tail.js';

const NOT_FOUND = 'the log is no longer in the input';

export function createContainerLogs(located: readonly LocatedLog[], limits: Limits): ContainerLogs | undefined {
  if (located.length === 0) return undefined;
  // Of two files for one log the first counts: `oc` writes `current.insecure.log` only after `current.log` has failed.
  const byKey = new Map(
    sortedBy(located, ({ file }) => file)
      .reverse()
      .map((log) => [formatKey(log), log]),
  );
  const byPod = groupBy(sortedBy(byKey.values(), formatKey), ({ namespace, pod }) => `${namespace}/${pod}`);
  return {
    find: (namespace, pod) => (byPod.get(`${namespace}/${pod}`) ?? []).map(describeLog),
    async read(logs, { tail = Infinity } = {}) {
      const tails = logs.map((log) => {
        const found = byKey.get(formatKey(log));
        return found && new LogTail(found, tail < 0 ? Infinity : tail);
      });
      const failures = new Map<string, string | undefined>();
      const wanted = tails.filter((each) => each !== undefined);
      for (const [source, group] of groupBy(wanted, ({ log }) => log.source)) {
        await readSource(source, group, limits, failures);
      }
      return tails.map(
        (each) => each?.finish(failures.get(each.log.file)) ?? { text: '', line: 1, problem: NOT_FOUND },
      );
    },
  };
}

function formatKey({ namespace, pod, container = '', previous }: ContainerLog): string {
  return [namespace, pod, container, previous].join('\n');
}

function describeLog({ namespace, pod, container, previous, file, line }: LocatedLog): ContainerLog {
  return { namespace, pod, container, previous, file, line };
}

/** Fills the tails from one file or archive, and records by file why any could not be read to its end. */
async function readSource(
  source: ByteSource,
  tails: readonly LogTail[],
  limits: Limits,
  failures: Map<string, string | undefined>,
): Promise<void> {
  const unread = groupBy(tails, ({ log }) => log.file);
  const folders = new Set([...unread.keys()].flatMap(listFolders));
  let failure = NOT_FOUND;
  const visitor: Visitor = {
    wants: (file) => unread.has(file) || folders.has(`${file}/`),
    async read(bytes, file) {
      await readLines(bytes, unread.get(file) ?? []);
      failures.set(file, bytes.fault?.message);
      unread.delete(file);
    },
    fail: (_, problem) => (failure = problem.message),
    isDone: () => unread.size === 0,
  };
  const meter = new Meter(limits, 0);
  const bytes = new ByteStream(meter.countPacked(source.chunks()));
  await new Unpacker(visitor, meter).open(bytes, source.file).finally(() => bytes.close());
  for (const file of unread.keys()) failures.set(file, failure);
}

async function readLines(bytes: ByteStream, tails: readonly LogTail[]): Promise<void> {
  // A dump from standard output was saved by the user's shell, perhaps as UTF-16. A plain log may hold any bytes.
  const normalizer = tails.some(({ log }) => log.line > 1) ? new Normalizer(() => undefined) : undefined;
  const decoder = new TextDecoder();
  let line = 0;
  let rest = '';
  for (let isLast = false; !isLast;) {
    const chunk = await bytes.read(CHUNK_BYTES);
    isLast = chunk.length < CHUNK_BYTES;
    const lines = (rest + decoder.decode(normalizer?.convert(chunk, isLast) ?? chunk, { stream: !isLast })).split('\n');
    rest = (lines.pop() ?? '').slice(0, LONGEST_LOG);
    if (isLast && rest !== '') lines.push(rest);
    for (const text of lines) {
      line += 1;
      for (const tail of tails) tail.add(text.endsWith('\r') ? text.slice(0, -1) : text, line);
    }
  }
}
