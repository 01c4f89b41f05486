import type { Command } from 'commander';
import { openPostmortemInputs } from '../../library/postmortem.js';
import { refuseUsedFolder, restore } from '../../library/restore.js';
import { restoreText } from '../../reporters/restore/text.js';
import type { Context } from '../context.js';
import { toOpenOptions } from '../input.js';
import { collect, withExamples, withNamespace, withOutput, withReading } from '../options.js';
import { respond } from '../output.js';
import { toQueries, type CaptureOptions } from './postmortem.js';

interface Options extends CaptureOptions {
  out: string;
  includeSecrets?: boolean;
}

export function addRestore(program: Command, context: Context): void {
  const command = program
    .command('restore <object...>')
    .description('write manifests and a script that bring deleted objects back; it runs nothing')
    .requiredOption('--before <capture>', 'a dump, bundle or etcd snapshot that holds the objects; repeatable', collect)
    .option('--after <capture>', 'a capture from afterwards, which shows what is gone; repeatable', collect)
    .requiredOption('--out <folder>', 'a new or empty folder to write to')
    .option('--include-secrets', 'write the values of Secrets and other credentials, instead of leaving them out');
  withExamples(
    withReading(withOutput(withNamespace(command))),
    'ownergraph restore sts/db -n shop --before snapshot.db --after now.yaml --out restore',
  );
  command.action(async (words: string[], options: Options) => {
    const { out, includeSecrets } = options;
    refuseUsedFolder(out);
    const inputs = await openPostmortemInputs(options, toOpenOptions(context, options));
    const answer = await restore(inputs, { objects: toQueries(words, options), out, includeSecrets });
    const opened = [inputs.before, inputs.after].filter((input) => input !== undefined);
    await respond(context, options, answer, opened, { table: restoreText });
  });
}
