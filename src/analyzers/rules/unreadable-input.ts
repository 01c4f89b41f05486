import type { Graph } from '../../graph/graph.js';
import type { Rule } from '../../graph/rule.js';
import { pathOf } from '../../manifests/file-tree.js';
import { memoized } from '../../model/lazy.js';
import type { Diagnostic, DiagnosticCode } from '../../model/snapshot.js';
import { capitalized } from '../../model/words.js';

/** Problems with the text of one file. Any other, such as a damaged archive, may hide files that a deployer reads. */
const TEXT_PROBLEMS: readonly (DiagnosticCode | undefined)[] = [
  'incomplete-object',
  'invalid-syntax',
  'more-problems',
  'truncated',
  'unrendered-template',
  'wrong-kubectl-output',
];

export const unreadableInput: Rule = {
  id: 'unreadable-input',
  severity: 'error',
  urgency: 'last',
  summary: 'Part of the input could not be read',
  description:
    'A check must not pass what it could not read. Everything else was still loaded and checked. ' +
    'In a repository with deployers, a broken file that none of them reads is only a warning.',
  remedy: 'Fix the file, or list it under ignore in .ownergraph.yaml if it is not a manifest.',
  *check(graph) {
    for (const diagnostic of graph.snapshot.diagnostics) {
      const { file, line, message, severity } = diagnostic;
      if (severity !== 'error') continue;
      const isEncrypted = isEncryptedInGit(diagnostic, graph);
      const sentence = isEncrypted
        ? 'This file is encrypted with git-crypt, so it was not checked.'
        : capitalized(message).replace(/\.?$/, '.');
      const isUnused = isInUnusedManifest(diagnostic, graph);
      yield {
        object: null,
        source: { file, line },
        severity: isUnused || isEncrypted ? 'warning' : undefined,
        message: isUnused ? `${sentence} No deployer reads this file.` : sentence,
        // Nothing but the message tells two problems of one file apart. Its numbers are left out, since lines move.
        key: message.replace(/\d+/g, ''),
      };
    }
  },
};

/** A checkout that nobody has unlocked is as it should be. */
function isEncryptedInGit({ file, code }: Diagnostic, graph: Graph): boolean {
  if (code !== 'unsupported-format' || listWantedFiles(graph).has(file)) return false;
  return graph.index.repository?.tree.textOf(pathOf(file))?.startsWith('\0GITCRYPT\0') === true;
}

function isInUnusedManifest({ file, code }: Diagnostic, graph: Graph): boolean {
  const filesRead = graph.index.repository?.filesRead;
  if (!filesRead || filesRead.size === 0 || filesRead.has(pathOf(file))) return false;
  return TEXT_PROBLEMS.includes(code) && /\.ya?ml$|\.json$/.test(file) && !listWantedFiles(graph).has(file);
}

/** The user wants a capture, or a file given by name, to be read whether or not a deployer does. */
const listWantedFiles = memoized(({ snapshot: { inputs, objects } }: Graph): ReadonlySet<string> => {
  const captures = objects.flatMap(({ live, source }) => (live ? source.file : []));
  return new Set([...inputs.map(({ path }) => path), ...captures]);
});
