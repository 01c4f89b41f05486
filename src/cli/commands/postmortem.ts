import type { Command } from 'commander';
import type { ObjectQuery } from '../../library/owner-graph.js';
import { openPostmortemInputs, postmortem } from '../../library/postmortem.js';
import { shellWord } from '../../model/words.js';
import { postmortemMarkdown } from '../../reporters/postmortem/markdown.js';
import { postmortemText } from '../../reporters/postmortem/text.js';
import type { Context } from '../context.js';
import { joinKindAndNames, toOpenOptions } from '../input.js';
import { collect, withExamples, withOutput, withReading, type OutputOptions, type ReadOptions } from '../options.js';
import { respond } from '../output.js';

export interface CaptureOptions extends ReadOptions, OutputOptions {
  before?: string[];
  after?: string[];
  namespace?: string;
}

interface Options extends CaptureOptions {
  audit?: string[];
  all?: boolean;
}

export function addPostmortem(program: Command, context: Context): void {
  const command = program
    .command('postmortem [object...]')
    .description('who deleted what, what went with it, and what data was destroyed')
    .option('--before <capture>', 'a dump, bundle or etcd snapshot from before the deletion; repeatable', collect)
    .option('--after <capture>', 'a capture from afterwards; repeatable', collect)
    .option('--audit <log>', "the API server's audit log: a file, folder, archive or glob; repeatable", collect)
    .option('-n, --namespace <name>', 'the namespace of the objects; without objects, only its incidents')
    .option('--all', 'tell every incident in full, with every Pod and ReplicaSet');
  withExamples(
    withReading(withOutput(command, 'markdown')),
    'ownergraph postmortem --before snapshot.db --after now.yaml --audit audit.log',
    'ownergraph postmortem pvc/data-db-0 -n shop --audit /var/log/kubernetes/audit/ -o markdown',
  );
  command.action(async (words: string[], options: Options) => {
    const inputs =
      context.io.defaultInput?.held?.openForPostmortem(options) ??
      (await openPostmortemInputs(options, toOpenOptions(context, options)));
    const answer = await postmortem(inputs, { objects: toQueries(words, options), namespace: options.namespace });
    const opened = [inputs.before, inputs.after, inputs.audit].filter((input) => input !== undefined);
    await respond(context, options, answer, opened, {
      table: (shown, screen) => postmortemText(shown, screen, options.all, captureFlags(options)),
      markdown: postmortemMarkdown,
    });
  });
}

function captureFlags({ before, after = [], coverage }: CaptureOptions): string | undefined {
  const flags = (flag: string, values: readonly string[]): string[] =>
    values.map((each) => `${flag} ${shellWord(each)}`);
  return (
    before &&
    [...flags('--before', before), ...flags('--after', after), ...flags('--coverage', coverage ? [coverage] : [])].join(
      ' ',
    )
  );
}

export function toQueries(words: readonly string[], { namespace }: CaptureOptions): ObjectQuery[] {
  return joinKindAndNames(words).map((query) => ({ query, namespace }));
}
