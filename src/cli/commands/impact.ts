import { mayLoseData } from '../../analyzers/deletion/simulate.js';
import { Option, type Command } from 'commander';
import type { Cascade } from '../../graph/deletion-facts.js';
import { drawImpact } from '../../reporters/drawing.js';
import { impactMarkdown, impactText } from '../../reporters/effects.js';
import type { Context } from '../context.js';
import { openInput, queriesOf } from '../input.js';
import { withExamples, type ObjectOptions } from '../options.js';
import { respond } from '../output.js';
import { drawings, objectCommand } from './object.js';

interface Options extends ObjectOptions {
  cascade: Cascade;
  failOnLoss?: boolean;
  all?: boolean;
}

export function addImpact(program: Command, context: Context): void {
  const command = objectCommand(
    program,
    'impact <object...>',
    'what deleting these objects would remove, leave, hang or destroy',
    'markdown',
    'dot',
    'mermaid',
  )
    .addOption(
      new Option('--cascade <policy>', 'as in kubectl delete')
        .choices(['background', 'foreground', 'orphan'])
        .default('background'),
    )
    .option('--fail-on-loss', 'exit 1 if data or an external resource would be destroyed, or that cannot be ruled out')
    .option('--all', 'list every Pod and ReplicaSet instead of counting them');
  withExamples(
    command,
    'ownergraph impact bucket/reports -n analytics -f cluster.yaml',
    'ownergraph impact ns/old -f dump.yaml --fail-on-loss && kubectl delete ns old',
  );
  command.action(async (words: string[], options: Options) => {
    const input = await openInput(context, options);
    const impact = input.impact(queriesOf(context, input, words, options), options);
    if (options.failOnLoss && mayLoseData(impact)) context.exitCode = 1;
    await respond(context, options, impact, input, {
      table: (answer, screen) => impactText(answer, screen, options.all),
      markdown: impactMarkdown,
      ...drawings(drawImpact),
    });
  });
}
