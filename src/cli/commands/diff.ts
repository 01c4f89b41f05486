import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Diff } from '../../analyzers/diff/index.js';
import { unreadableInput } from '../../analyzers/rules/unreadable-input.js';
import { envelopeOf } from '../../library/envelope.js';
import { diffRevision, type RevisionDiff } from '../../library/revision/index.js';
import type { DiffInputsOptions, OwnerGraph } from '../../library/owner-graph.js';
import { below, pathOf } from '../../manifests/file-tree.js';
import { Failure } from '../../model/failure.js';
import { diffMarkdown } from '../../reporters/diff-comment.js';
import { diffText } from '../../reporters/diff.js';
import type { Context } from '../context.js';
import { conclude, policyOf, renderOptionsOf, saveAnswer, withCheckOptions } from '../gate.js';
import type { CheckOptions } from '../gate.js';
import { openInput, toOpenOptions } from '../input.js';
import { withExamples, withOutput, withReading, type OutputOptions } from '../options.js';
import { respond, type Renderers } from '../output.js';
import { sarifLinesFor } from '../sarif.js';

interface Options extends CheckOptions, OutputOptions {
  base?: string;
  check?: boolean;
  acceptLoss?: boolean;
  acceptOnly?: string;
  values?: boolean;
  all?: boolean;
}

export function addDiff(program: Command, context: Context): void {
  const command = program
    .command('diff')
    .description('what a merge would change, break or destroy, or what changed between two captures')
    .argument('[before]', 'manifests or a capture: a file, directory or archive, or - for standard input')
    .argument('[after]', 'the same, after the change')
    .option('--base <revision>', 'compare one path (default: .) with its merge base with this Git revision')
    .option('--check', 'count the findings of check that the change introduces toward the exit code')
    .option('--accept-loss', 'let a merge pass that destroys data, or that could not be checked')
    .option('--accept-only <ids>', 'accept only these losses: the lossIds of an earlier run, separated by commas')
    .option('--values', 'show the old and new value of each changed field, masked')
    .option('--all', 'list every object, instead of folding Pods and other generated ones');
  withCheckOptions(withOutput(withReading(command), 'sarif', 'markdown'), 'a capture to follow the merge into');
  withExamples(
    command,
    'ownergraph diff --base origin/main --check',
    'ownergraph diff ../main . --cluster cluster.yaml',
    'ownergraph diff monday.yaml tuesday.yaml --values',
    'kustomize build overlays/prod | ownergraph diff deployed.yaml - -o markdown',
  );
  command.action(async (first: string | undefined, second: string | undefined, options: Options) => {
    const { answer, inputs } = await compare(context, first, second, options);
    if (inputs.every(isEmpty) && answer.changes.length + answer.unread.length === 0)
      throw new Failure('no Kubernetes object could be read on either side');
    await conclude(context, answer, options);
    if (answer.verdict === 'unchecked' && options.failOn !== 'never' && options.writeBaseline === undefined)
      context.exitCode = 1;
    const renderers: Renderers<Diff> = {
      table: (each, screen) => diffText(each, screen, options.all),
      markdown: (each) => diffMarkdown(withNewPaths(each, inputs)),
      sarif: (each) =>
        sarifLinesFor(withNewPaths(each, inputs).findings, envelopeOf(inputs).provenance, {
          verdict: each.verdict,
          unread: each.unread.map((entry) => ({ ...entry })),
        }),
    };
    await saveAnswer(options, answer, inputs, renderers);
    await respond(context, options, answer, inputs, renderers);
  });
}

async function compare(
  context: Context,
  first: string | undefined,
  second: string | undefined,
  options: Options,
): Promise<RevisionDiff> {
  const { base, check, acceptLoss, values } = options;
  const failOn = options.failOn === 'never' ? undefined : options.failOn;
  const acceptOnly = options.acceptOnly?.split(',');
  const diffOptions: DiffInputsOptions = { policy: policyOf(options), check, acceptLoss, acceptOnly, failOn, values };
  const rendering = renderOptionsOf(options);
  if ([first, second, ...(options.cluster ?? [])].filter((path) => path === '-').length > 1)
    throw new Failure('only one input can be standard input');
  if (base !== undefined) {
    if (second !== undefined || first === '-') throw new Failure('with --base, give at most one file or folder');
    return diffRevision(
      base,
      first,
      { ...toOpenOptions(context, options), ...rendering, cluster: options.cluster },
      { ...diffOptions, policy: { ...diffOptions.policy, baseline: undefined }, baselineFile: options.baseline },
    );
  }
  if (first === undefined || second === undefined) throw new Failure('give two inputs to compare, or --base REVISION');
  const cluster = options.cluster && (await openInput(context, options, options.cluster));
  const read = (path: string): Promise<OwnerGraph> =>
    openInput(context, options, [path], {
      ...rendering,
      cluster,
      asRepository: true,
      mayBeEmpty: path === '-' || existsSync(path),
    });
  const [before, after] = [await read(first), await read(second)];
  return { answer: before.diff(after, diffOptions), inputs: [before, after] };
}

function isEmpty({ graph: { snapshot } }: OwnerGraph): boolean {
  return snapshot.objects.length + snapshot.attachments.length === 0;
}

/** A pull request knows a removed file by its path in the repository, not by its path in a checkout of the base. */
function withNewPaths(answer: Diff, inputs: RevisionDiff['inputs']): Diff {
  const [from, to] = inputs.map(({ graph }) => graph.snapshot.inputs[0]);
  if (!from?.directory || !to?.directory) return answer;
  const findings = answer.findings.map((finding) => {
    const file = pathOf(finding.source.file);
    const inner = below(pathOf(from.path), file);
    if (inner === file || finding.rule === unreadableInput.id) return finding;
    return { ...finding, source: { ...finding.source, file: pathOf(to.path, inner) } };
  });
  return { ...answer, findings };
}
