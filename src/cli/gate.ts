// What `check` and `diff` share: the policy going in, and SARIF, the baseline and the exit code coming out.
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { baselineOf, fails, type Policy, type Verdict } from '../analyzers/check/policy.js';
import { counted } from '../model/words.js';
import { jsonLines } from '../reporters/json.js';
import { toSarif } from '../reporters/sarif.js';
import { Failure } from '../library/failure.js';
import type { GateOptions } from './options.js';
import { locateUnder } from '../library/source-root.js';
import { allRules, readBaseline } from '../library/stored.js';
import { envelopeOf } from '../library/envelope.js';
import type { OwnerGraph } from '../library/owner-graph.js';

export function policyOf(options: GateOptions): Policy {
  if (options.sourceRoot !== undefined && !existsSync(options.sourceRoot))
    throw new Failure(`--source-root ${options.sourceRoot}: no such folder`);
  const baseline = options.baseline === undefined ? undefined : readBaseline(options.baseline);
  return { baseline, locate: locateUnder(options.sourceRoot) };
}

export function sarifLines(
  { findings }: Pick<Verdict, 'findings'>,
  inputs: readonly OwnerGraph[] = [],
): Iterable<string> {
  const root = repositoryRoot();
  const fromRoot = (file: string): string => {
    const path = relative(root, resolve(file));
    return file.startsWith('<') ? file : path.startsWith('..') || isAbsolute(path) ? resolve(file) : path;
  };
  const { provenance } = envelopeOf(inputs);
  return jsonLines(
    toSarif(findings, allRules(), { version: provenance.toolVersion, inputs: provenance.inputs, relative: fromRoot }),
  );
}

function repositoryRoot(): string {
  for (let folder = process.cwd(); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
  }
  return process.cwd();
}

/** Call it before writing the answer, so that the exit code holds even if the reader stops early. */
export function conclude(verdict: Verdict, { writeBaseline, failOn }: GateOptions): void {
  if (writeBaseline === undefined) {
    if (fails(verdict, failOn)) process.exitCode = 1;
    return;
  }
  const baseline = baselineOf(verdict);
  if (existsSync(writeBaseline)) refuseToOverwrite(writeBaseline);
  writeFileSync(writeBaseline, `${JSON.stringify(baseline, null, 2)}\n`);
  process.stderr.write(`Wrote ${counted(baseline.findings.length, 'finding')} to ${writeBaseline}.\n`);
}

/** A slip of the hand must not replace a manifest with a baseline. */
function refuseToOverwrite(path: string): void {
  try {
    readBaseline(path);
  } catch {
    throw new Failure(`${path} exists and is not a baseline, so it was left as it is`);
  }
}
