// What `check` and `diff` share: their options going in, and files, the baseline and the exit code coming out.
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { baselineOf, fails, type Policy, type Verdict } from '../analyzers/check/policy.js';
import { envelopeOf } from '../library/envelope.js';
import type { OpenOptions } from '../library/open.js';
import { fileOfDefinition } from '../library/operators.js';
import { STANDARD_OUTPUT, writeOutputFile } from '../library/output-file.js';
import { refuseToOverwrite, refuseToReplaceCapture } from '../library/overwrite.js';
import type { OwnerGraph } from '../library/owner-graph.js';
import { locateUnder } from '../library/source-root.js';
import { findConfigFile, readBaseline } from '../library/stored.js';
import { Failure } from '../model/failure.js';
import { counted } from '../model/words.js';
import { jsonLines, toDocument } from '../reporters/json.js';
import { cleaned, PLAIN } from '../reporters/text.js';
import type { Context } from './context.js';
import { withGate, type GateOptions, type ReadOptions } from './options.js';
import type { Renderers } from './output.js';

import { sarifLinesFor } from './sarif.js';

const SAVED_FORMATS = ['table', 'json', 'sarif', 'markdown'] as const;

interface SavedFile {
  readonly format: (typeof SAVED_FORMATS)[number];
  readonly file: string;
}

export interface CheckOptions extends GateOptions, ReadOptions {
  render?: boolean;
  charts?: string;
  save?: SavedFile[];
}

/** `cluster` says what the command uses a capture for. */
export function withCheckOptions(command: Command, cluster: string): Command {
  return withGate(command, cluster)
    .option('--render', 'render Helm charts with the helm on the PATH; it never downloads')
    .option('--charts <dir>', 'a folder of downloaded charts, for releases of remote ones; implies --render')
    .option('--save <format=file>', 'also write the answer to a file, as in sarif=out.sarif; repeatable', parseSaved);
}

function parseSaved(value: string, earlier: SavedFile[] = []): SavedFile[] {
  const [, name, file] = /^(\w+)=(.+)$/s.exec(value) ?? [];
  const format = SAVED_FORMATS.find((each) => each === name);
  if (format === undefined || file === undefined)
    throw new InvalidArgumentError(`Write FORMAT=FILE, where the format is one of ${SAVED_FORMATS.join(', ')}.`);
  if (earlier.some((each) => resolve(each.file) === resolve(file)))
    throw new InvalidArgumentError('Each format needs a file of its own.');
  return [...earlier, { format, file }];
}

export function renderOptionsOf({ render, charts }: CheckOptions): Pick<OpenOptions, 'render' | 'charts'> {
  if (charts === undefined) return { render };
  requireFolder('--charts', charts);
  return { render: true, charts };
}

export function policyOf({ sourceRoot, baseline }: GateOptions): Policy {
  if (sourceRoot !== undefined) requireFolder('--source-root', sourceRoot);
  return { baseline: baseline === undefined ? undefined : readBaseline(baseline), locate: locateUnder(sourceRoot) };
}

function requireFolder(flag: string, path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Failure(`${flag} ${path}: no such folder`);
}

export function sarifLines(
  { findings }: Pick<Verdict, 'findings'>,
  inputs: readonly OwnerGraph[] = [],
): Iterable<string> {
  return sarifLinesFor(findings, envelopeOf(inputs).provenance);
}

/** Writes the files that `--save` names. The answer must come from an `OwnerGraph`, which has masked it. */
export async function saveAnswer<T extends object>(
  { save = [], config, baseline }: CheckOptions,
  answer: T,
  inputs: readonly OwnerGraph[],
  renderers: Renderers<T>,
): Promise<void> {
  if (save.length === 0) return;
  const envelope = envelopeOf(inputs);
  // The answer of an earlier run may lie in an input folder. It holds no object, so it may be replaced.
  const sources = inputs
    .flatMap(({ graph, cluster }) => [graph.snapshot, cluster?.graph.snapshot ?? []].flat())
    .flatMap(({ objects, attachments, inputs: read }) => [
      ...objects.map(({ source }) => source.file),
      ...attachments.map(({ file }) => file),
      ...read.flatMap(({ path, directory }) => (directory ? [] : path)),
    ]);
  const definitions = inputs.flatMap(
    ({ settings }) => settings.operators?.flatMap((each) => fileOfDefinition(each) ?? []) ?? [],
  );
  const protectedFiles = [
    ...new Set([...sources, ...definitions, config ?? findConfigFile() ?? [], baseline ?? []].flat()),
  ];
  for (const { file } of save) {
    requireFile('--save', file);
    refuseToOverwrite(file, protectedFiles);
    await refuseToReplaceCapture(file);
  }
  for (const { format, file } of save) {
    const render = format === 'json' ? undefined : renderers[format];
    const lines = render
      ? render(format === 'table' ? cleaned(answer) : answer, PLAIN)
      : jsonLines(toDocument(answer, envelope));
    await writeOutputFile(file, `${[...lines].join('\n')}\n`);
  }
}

/** Sets the exit code, or writes the baseline. Call it first, so that the code holds even if the reader stops early. */
export async function conclude(
  context: Context,
  verdict: Verdict,
  { writeBaseline, failOn }: GateOptions,
): Promise<void> {
  if (writeBaseline === undefined) {
    if (fails(verdict, failOn)) context.exitCode = 1;
    return;
  }
  requireFile('--write-baseline', writeBaseline);
  const baseline = baselineOf(verdict);
  if (existsSync(writeBaseline)) requireBaseline(writeBaseline);
  await writeOutputFile(writeBaseline, `${JSON.stringify(baseline, null, 2)}\n`);
  context.warn(`Wrote ${counted(baseline.findings.length, 'finding')} to ${writeBaseline}.`);
}

function requireFile(flag: string, path: string): void {
  if (path === STANDARD_OUTPUT) throw new Failure(`${flag} needs a file, since the answer goes to standard output`);
}

/** A mistyped path must not replace a manifest with a baseline. */
function requireBaseline(path: string): void {
  try {
    readBaseline(path);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(`${path} exists and is not a baseline, so it was left as it is`);
  }
}
