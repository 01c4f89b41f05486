import { InvalidArgumentError, type Command } from 'commander';
import type { Graph } from '../../graph/graph.js';
import { parseDuration, parseTime } from '../../model/time.js';
import { timelineText } from '../../reporters/timeline.js';
import { openInput, pathsOf, queryOf } from '../input.js';
import { withExamples, type ObjectOptions } from '../options.js';
import { respond } from '../output.js';
import { objectCommand } from './object.js';

interface Options extends ObjectOptions {
  since?: string;
  until?: string;
  all?: boolean;
}

export function addTimeline(program: Command): void {
  const command = objectCommand(program, 'timeline [object...]', 'what happened, in order, to a tree or to everything')
    .option('--since <time>', 'a time in RFC 3339, or a span before the capture, such as 10m', momentArgument)
    .option('--until <time>', 'likewise', momentArgument)
    .option('--all', 'include what Kubernetes makes for itself');
  withExamples(
    command,
    'ownergraph timeline -f cluster.yaml --since 15m',
    'ownergraph timeline deploy/api -n prod -f cluster.yaml',
  );
  command.action(async (words: string[], options: Options) => {
    const input = await openInput(pathsOf(options), options);
    const object = words.length > 0 ? queryOf(input, words, options) : undefined;
    const [since, until] = [momentOf(options.since, input.graph), momentOf(options.until, input.graph)];
    const answer = input.timeline(object, { since, until, namespace: options.namespace, hidePlumbing: !options.all });
    await respond(options, answer, input, { table: timelineText });
  });
}

function momentArgument(value: string): string {
  if ((parseTime(value) ?? parseDuration(value)) === undefined)
    throw new InvalidArgumentError('Write it like 10m, 2h or 2026-03-01T14:00:00Z.');
  return value;
}

function momentOf(value: string | undefined, { index }: Graph): number | undefined {
  return value === undefined ? undefined : (parseTime(value) ?? (index.time() ?? 0) - (parseDuration(value) ?? 0));
}
