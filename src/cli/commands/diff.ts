import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Diff } from '../../analyzers/diff/index.js';
import { unreadableInput } from '../../analyzers/rules/unreadable-input.js';
import { below, pathOf } from '../../manifests/file-tree.js';
import { diffMarkdown, diffText } from '../../reporters/diff.js';
import { Failure } from '../../library/failure.js';
import { conclude, policyOf, sarifLines } from '../gate.js';
import { openInput } from '../input.js';
import { withExamples, withGate, withOutput, withReading } from '../options.js';
import type { GateOptions, OutputOptions, ReadOptions } from '../options.js';
import { respond } from '../output.js';
import type { OwnerGraph } from '../../library/owner-graph.js';

interface Options extends ReadOptions, OutputOptions, GateOptions {
  all?: boolean;
}

export function addDiff(program: Command): void {
  const command = program
    .command('diff')
    .description('what changed hands, and what this merge would delete')
    .argument('<before>', 'manifests or a capture: a file, directory or archive, or - for standard input')
    .argument('<after>', 'the same, after the change');
  withGate(withOutput(withReading(command), 'sarif', 'markdown'), 'a capture to follow the merge into');
  withExamples(
    command.option('--all', 'list Pods and the like instead of folding them'),
    'ownergraph diff ../main . --cluster cluster.yaml',
    'ownergraph diff monday.yaml tuesday.yaml',
    'kustomize build overlays/prod | ownergraph diff deployed.yaml - -o markdown',
  );
  command.action(async (from: string, to: string, options: Options) => {
    if ([from, to, ...(options.cluster ?? [])].filter((path) => path === '-').length > 1) {
      throw new Failure('only one input can be standard input');
    }
    const policy = policyOf(options);
    const cluster = options.cluster && (await openInput(options.cluster, options));
    const read = (path: string): Promise<OwnerGraph> =>
      openInput([path], options, { cluster, mayBeEmpty: path === '-' || existsSync(path) });
    const [before, after] = [await read(from), await read(to)];
    if (
      [before, after].every(({ graph: { snapshot } }) => snapshot.objects.length + snapshot.attachments.length === 0)
    ) {
      throw new Failure('no Kubernetes object could be read on either side');
    }
    const answer = before.diff(after, { policy });
    conclude(answer, options);
    const inPullRequest = (each: Diff): Diff => (isFolder(before) && isFolder(after) ? rebased(each, from, to) : each);
    await respond(options, answer, [before, after], {
      table: (each, screen) => diffText(each, screen, options.all),
      markdown: (each) => diffMarkdown(inPullRequest(each)),
      sarif: (each) => sarifLines(inPullRequest(each), [before, after]),
    });
  });
}

function isFolder({ graph: { snapshot } }: OwnerGraph): boolean {
  return snapshot.inputs[0]?.directory ?? false;
}

/** A pull request knows a removed file by its path in the repository, not in some checkout of the base. */
function rebased(answer: Diff, from: string, to: string): Diff {
  const findings = answer.findings.map((finding) => {
    const file = pathOf(finding.source.file);
    const inner = below(pathOf(from), file);
    if (inner === file || finding.rule === unreadableInput.id) return finding;
    return { ...finding, source: { ...finding.source, file: pathOf(to, inner) } };
  });
  return { ...answer, findings };
}
