import type { Command } from 'commander';
import { settingsOf } from '../../library/open.js';
import { loadCaptures } from '../../loaders/load.js';
import { Failure } from '../../model/failure.js';
import type { Context } from '../context.js';
import { HeldCapture, withHoldOptions, type HoldOptions } from '../held-capture.js';
import { toOpenOptions } from '../input.js';
import { withExamples } from '../options.js';

export function addMcp(program: Command, context: Context): void {
  const command = program
    .command('mcp')
    .description('answer an AI assistant, with the Model Context Protocol on standard input and output')
    .argument('<captures...>', 'files, directories, archives or globs, of one cluster or several');
  withExamples(withHoldOptions(command), 'ownergraph mcp must-gather.tar.gz', 'ownergraph mcp prod.yaml staging.yaml');
  command.action(async (paths: string[], options: HoldOptions) => {
    if (paths.includes('-')) throw new Failure('the assistant needs standard input for itself; give a file');
    const settings = settingsOf(toOpenOptions(context, options));
    const captures = new Map<string, HeldCapture>();
    for await (const { name, path, snapshot, alone } of loadCaptures(paths, settings)) {
      settings.onLoaded?.(snapshot);
      captures.set(
        name,
        new HeldCapture(alone ? paths : [path], options, snapshot, { ...settings, mayBeEmpty: !alone }),
      );
    }
    if (captures.size > 1 && (options.before ?? options.audit))
      throw new Failure('--before and --audit are about one cluster, but the captures hold several');
    for (const held of captures.values()) await held.openEarlierInputs(settings);
    context.progress.clear();
    const { serveTools } = await import('../mcp/server.js');
    await serveTools(context, captures);
  });
}
