// The commands that ask about one object and what is above or below it.
import type { Command } from 'commander';
import { blameText } from '../../reporters/blame.js';
import { drawTrace, drawTree, toDot, toMermaid, type Drawing } from '../../reporters/drawing.js';
import { explainText } from '../../reporters/explain.js';
import { traceText } from '../../reporters/trace.js';
import { treeText } from '../../reporters/tree.js';
import type { Context } from '../context.js';
import { openInput, queryOf, warnOfEmptyFilters } from '../input.js';
import { withExamples, withInput, withNamespace, withOutput, type Format, type ObjectOptions } from '../options.js';
import { respond, type Renderers } from '../output.js';

/** Adds the argument that names an object, and the options that say where to find it. */
export function withObject(
  command: Command,
  argument = '<object...>',
  description = 'an id, kind/name, kind/namespace/name, or kind name',
): Command {
  command
    .argument(argument, description)
    .option('--from <path>', 'when several manifests declare the object, the file, overlay or cluster folder to take');
  return withInput(withNamespace(command));
}

export function objectCommand(program: Command, usage: string, description: string, ...formats: Format[]): Command {
  const [name = '', argument] = usage.split(' ');
  return withOutput(withObject(program.command(name).description(description), argument), ...formats);
}

export function drawings<T>(draw: (answer: T) => Drawing): Renderers<T> {
  return { dot: (answer) => toDot(draw(answer)), mermaid: (answer) => toMermaid(draw(answer)) };
}

export function addExplain(program: Command, context: Context): void {
  const command = objectCommand(
    program,
    'explain <object...>',
    "an object's owner, health, pause, drift and last writer",
  );
  withExamples(
    command,
    'ownergraph explain deploy/api -n prod -f cluster.yaml',
    'ownergraph explain Namespace/sandbox -f cluster.yaml -o json',
  );
  command.action(async (words: string[], options: ObjectOptions) => {
    const input = await openInput(context, options, undefined, { mayBeOnlyAudit: true });
    const query = queryOf(context, input, words, options);
    await respond(context, options, await input.explainWithLog(query), input, { table: explainText });
  });
}

export function addTrace(program: Command, context: Context): void {
  const command = objectCommand(
    program,
    'trace <object...>',
    'the chain up to Git or the chart: where to change it',
    'dot',
    'mermaid',
  );
  withExamples(
    command,
    'ownergraph trace deploy/api -n prod -f cluster.yaml',
    'ownergraph trace deploy/api -f cluster.yaml -o dot | dot -Tsvg > api.svg',
  );
  command.action(async (words: string[], options: ObjectOptions) => {
    const input = await openInput(context, options);
    await respond(context, options, input.trace(queryOf(context, input, words, options)), input, {
      table: traceText,
      ...drawings(drawTrace),
    });
  });
}

export function addTree(program: Command, context: Context): void {
  const command = objectCommand(
    program,
    'tree [object...]',
    'everything below an object, or below every root',
    'dot',
    'mermaid',
  );
  command.option('--all', 'include what Kubernetes makes for itself (JSON always does)');
  withExamples(
    command,
    'ownergraph tree instance/kafka -n streaming -f cluster.yaml',
    'ownergraph tree -n shop -f cluster.yaml -o mermaid',
  );
  command.action(async (words: string[], options: ObjectOptions & { all?: boolean }) => {
    const input = await openInput(context, options);
    const object = words.length > 0 ? queryOf(context, input, words, options) : undefined;
    if (!object) warnOfEmptyFilters(context, input.graph, options.namespace);
    const answer = input.tree(object, {
      namespace: options.namespace,
      hideSystemGenerated: !options.all && options.output !== 'json',
    });
    await respond(context, options, answer, input, { table: treeText, ...drawings(drawTree) });
  });
}

export function addBlame(program: Command, context: Context): void {
  const command = objectCommand(
    program,
    'blame <object...>',
    'who wrote each field, and whether a manual edit will be reverted',
  );
  command.option('--field <path>', 'only fields whose path holds this text');
  withExamples(
    command,
    'ownergraph blame deploy/api -n prod -f cluster.yaml',
    'ownergraph blame deploy/api -f cluster.yaml --field spec.replicas',
  );
  command.action(async (words: string[], options: ObjectOptions & { field?: string }) => {
    const input = await openInput(context, options);
    await respond(context, options, input.blame(queryOf(context, input, words, options), options.field), input, {
      table: blameText,
    });
  });
}
