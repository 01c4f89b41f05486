// A capture that is read once and then answers many commands, for `shell` and `mcp`.
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Command } from 'commander';
import { maskerOf } from '../graph/masking.js';
import { openSnapshot, type OpenOptions } from '../library/open.js';
import type { OwnerGraph } from '../library/owner-graph.js';
import { openPostmortemInputs, type OpenedInputs } from '../library/postmortem.js';
import type { Settings } from '../library/settings.js';
import { once } from '../model/lazy.js';
import type { Snapshot } from '../model/snapshot.js';
import { collect, readingFlags, withReading, type ReadOptions } from './options.js';

/** The command needs more than the capture that is held, so it has to run as a process of its own. */
export class NotHeld extends Error {}

export interface HoldOptions extends ReadOptions {
  before?: string[];
  audit?: string[];
}

export function withHoldOptions(command: Command): Command {
  return withReading(command)
    .option('--before <capture>', 'for postmortem: an earlier capture of the cluster; repeatable', collect)
    .option('--audit <log>', "for postmortem: the API server's audit log; repeatable", collect);
}

export class HeldCapture {
  readonly input: OwnerGraph;
  private earlier: OpenedInputs = {};
  /** A report and `--hash` show the SHA-256 of each file, and other answers must not. */
  private readonly withHashes: () => OwnerGraph;

  /** Load the snapshot with `hash: true`. */
  constructor(
    readonly paths: readonly string[],
    readonly options: HoldOptions,
    snapshot: Snapshot,
    settings: Settings,
  ) {
    const quiet = { ...settings, onLoaded: undefined, onBuilt: undefined };
    const inputs = snapshot.inputs.map((input) => ({ ...input, sha256: undefined }));
    this.input = openSnapshot({ ...snapshot, inputs }, paths, quiet);
    this.withHashes = once(() => openSnapshot(snapshot, paths, quiet));
    // Finding the capture's secrets takes longer than most answers, so the first question should not wait for it.
    maskerOf(this.input.graph);
  }

  /** Reads what `--before` and `--audit` name, if anything. */
  async openEarlierInputs(options: OpenOptions): Promise<void> {
    const { before, audit } = this.options;
    if (before ?? audit) this.earlier = await openPostmortemInputs({ before, after: this.input, audit }, options);
  }

  /** For `postmortem`, this is the capture from afterwards. */
  openForPostmortem(options: ReadOptions): OpenedInputs {
    if (options.hash) throw new NotHeld();
    return { ...this.earlier, after: this.open(this.paths, options, {}) };
  }

  /** The input that `open` would give for these arguments. Throws `NotHeld` if that is another. */
  open(paths: readonly string[], options: ReadOptions, { hash = options.hash, ...more }: OpenOptions): OwnerGraph {
    const absolute = (list: readonly string[]): Set<string> => new Set(list.map((path) => resolve(path)));
    const isSame =
      isDeepStrictEqual(absolute(paths), absolute(this.paths)) &&
      isDeepStrictEqual(readingFlags(options), readingFlags(this.options)) &&
      Object.values<unknown>({ ...more, mayBeOnlyAudit: undefined, deferEdges: undefined, keepText: undefined }).every(
        (value) => value === undefined,
      );
    if (!isSame) throw new NotHeld();
    return hash ? this.withHashes() : this.input;
  }
}
