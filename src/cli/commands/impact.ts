import { Option, type Command } from 'commander';
import { impactOf } from '../../analyzers/deletion/impact.js';
import { commandToCapture } from '../../analyzers/gaps.js';
import type { Cascade } from '../../graph/deletion-facts.js';
import { isGone } from '../../graph/resource.js';
import { nameOf } from '../../model/words.js';
import { drawImpact } from '../../reporters/drawing.js';
import { impactMarkdown, impactText } from '../../reporters/effects.js';
import { Failure } from '../../library/failure.js';
import { findObjects, pathsOf, readGraph } from '../input.js';
import { withExamples, type ObjectOptions } from '../options.js';
import { respond } from '../output.js';
import { drawings, objectCommand } from './object.js';

interface Options extends ObjectOptions {
  cascade: Cascade;
  failOnLoss?: boolean;
  all?: boolean;
}

export function addImpact(program: Command): void {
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
    .option('--fail-on-loss', 'exit 1 if data or an external resource would be destroyed, now or later')
    .option('--all', 'list Pods and the like instead of folding them');
  withExamples(
    command,
    'ownergraph impact bucket/reports -n analytics -f cluster.yaml',
    'ownergraph impact ns/old -f dump.yaml --fail-on-loss && kubectl delete ns old',
  );
  command.action(async (words: string[], options: Options) => {
    const graph = await readGraph(pathsOf(options), options);
    const nodes = findObjects(graph, words, options);
    const gone = nodes.find(isGone);
    if (gone) throw new Failure(`${nameOf(gone)} is already gone; tree shows what it left`);
    const unseen = nodes.find(({ absence }) => absence);
    if (unseen)
      throw new Failure(
        `${nameOf(unseen)} was not captured, so what deleting it does is unknown`,
        [commandToCapture([unseen], graph) ?? []].flat(),
      );
    const impact = impactOf(
      graph,
      nodes.map((node) => ({ node, cascade: options.cascade })),
    );
    if (options.failOnLoss && (impact.deferred.length > 0 || impact.effects.some(({ loss }) => loss)))
      process.exitCode = 1;
    await respond(options, impact, graph.snapshot.diagnostics, {
      table: (answer, screen) => impactText(answer, screen, options.all),
      markdown: impactMarkdown,
      ...drawings(drawImpact),
    });
  });
}
