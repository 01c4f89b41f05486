// Combines the contents of every file into one snapshot.
import { compareText, groupBy, sortedBy } from '../model/order.js';
import type { Diagnostic, Input, Snapshot } from '../model/snapshot.js';
import { mergeLogs } from '../model/audit.js';
import { isFromBundle, isOneWholeCapture, judgeBesideCaptures } from './captures/failed.js';
import { findAppendedClusters } from './captures/mixed.js';
import type { FileContents } from './contents.js';
import { CoverageBuilder } from './coverage.js';
import type { FoundFile } from './files/collector.js';
import { describeFiles } from './files/input-files.js';
import { measureInput, type ReadInput } from './files/inputs.js';
import { readBundles } from './formats/bundles.js';
import { holdsLiveObject } from './formats/format.js';
import { inferCoverage } from './formats/kubectl.js';
import type { Limits } from './limits.js';
import { locateLogs } from './logs/locate.js';
import { createContainerLogs } from './logs/read.js';
import { mergeObjects } from './merge.js';
import { setAsideAttachments } from './repository.js';
import { discardTestPatterns } from './test-suites.js';
import { judgeFile } from './verdict.js';

/** What reading the paths gave. */
export interface Collected {
  readonly inputs: readonly ReadInput[];
  readonly files: readonly FileContents[];
  readonly found: readonly FoundFile[];
  readonly limits: Limits;
  /** Present when these are only the files of one capture among several. */
  readonly includes?: (file: string) => boolean;
  /** These files lie beside several captures, and belong to none of them. */
  readonly besideCaptures?: boolean;
}

export function assemble(collected: Collected, declared: 'complete' | 'partial' | undefined): Snapshot {
  const { inputs, found, limits, includes } = collected;
  const files = sortedBy(collected.files, ({ file }) => file);
  const coverage = new CoverageBuilder();
  const attachments = setAsideAttachments(files, limits);
  discardTestPatterns(files);
  const stamps = readBundles(files, coverage);
  const verdicts = new Map(files.map((file) => [file, judgeFile(file)]));
  const diagnostics = [...verdicts.values()].flatMap((verdict) => verdict ?? []);
  const mayHaveFailed = collected.besideCaptures === true || (!includes && isOneWholeCapture(files));
  for (const file of mayHaveFailed ? files.filter(({ format, named }) => format === undefined && !named) : []) {
    if (!verdicts.get(file)?.some(({ severity }) => severity === 'error'))
      diagnostics.push(...judgeBesideCaptures(file));
  }
  const objects = mergeObjects(
    files.flatMap((file) => file.objects),
    diagnostics,
  );
  const byOrigin = groupBy(files, (file) => file.origin);
  for (const input of inputs) {
    const own = byOrigin.get(input) ?? [];
    const read = own.filter((file) => verdicts.get(file) !== undefined);
    inferFromLists(input, read, coverage);
    if (includes || read.length > 0 || input.overlaps || own.some((file) => file.describesKinds)) continue;
    const emptiness = describeEmptiness(input, own, found);
    if (emptiness.severity === 'error' || objects.length === 0) diagnostics.push(emptiness);
  }
  return {
    objects,
    diagnostics: diagnostics.sort((a, b) => compareText(a.file, b.file) || a.line - b.line),
    coverage: coverage.build(declared),
    attachments,
    inputs: inputs.map((input) => describeInput(measureInput(input, includes), byOrigin.get(input) ?? [])),
    ...describeFiles(found, files, limits),
    logs: createContainerLogs(locateLogs(found, files, objects), limits),
    audit: mergeLogs(files.flatMap(({ audit }) => audit ?? [])),
    mixedClusters: files.map(findAppendedClusters).find((places) => places !== undefined),
    ...stamps,
    passedOver:
      found.filter(({ passedOver }) => passedOver).length +
      [...verdicts.values()].filter((verdict) => verdict === undefined).length,
  };
}

function inferFromLists(input: ReadInput, files: readonly FileContents[], coverage: CoverageBuilder): void {
  const lists = files
    .filter(({ format, problems }) => format === undefined && problems.errors === 0)
    .flatMap(({ file, listings, problems }) =>
      listings.filter(({ whole }) => whole).map(({ objects }) => ({ file, objects, intact: problems.intact })),
    );
  inferCoverage(input.path, lists, input.intact && files.every(({ problems }) => problems.intact), coverage);
}

/** A shell glob also matches a chart's or a bundle's other files, so for those this is only a note. */
function describeEmptiness(input: ReadInput, files: readonly FileContents[], found: readonly FoundFile[]): Diagnostic {
  const isSource = files.some(({ hidesProblems }) => hidesProblems);
  const advice = isSource ? '; render a chart or a kustomization first' : '';
  const isBundle = found.some(({ file }) => file.startsWith(input.path) && isFromBundle(file));
  const severity = isSource || files.some(({ format }) => format !== undefined) ? 'note' : 'error';
  return {
    file: input.path,
    line: 1,
    code: 'no-objects',
    message: isBundle
      ? 'this bundle holds no cluster resources; its collector may not have reached the API server'
      : `no Kubernetes object was found here${advice}`,
    severity,
  };
}

function describeInput({ path, ...measures }: Omit<Input, 'format'>, files: readonly FileContents[]): Input {
  const weights = new Map<string, number>();
  for (const file of files) {
    const format = file.format ?? (holdsLiveObject(file) ? 'kubectl' : 'manifests');
    if (file.objects.length > 0) weights.set(format, (weights.get(format) ?? 0) + file.objects.length);
  }
  const [format] = [...weights].sort((a, b) => b[1] - a[1])[0] ?? [
    files.some(({ audit }) => audit) ? 'audit-log' : 'manifests',
  ];
  return { path, format, ...measures };
}
