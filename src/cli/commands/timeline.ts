import { InvalidArgumentError, type Command } from 'commander';
import type { TimelineCategory } from '../../analyzers/history/timeline-event.js';
import type { Graph } from '../../graph/graph.js';
import { parseDuration, parseTime } from '../../model/time.js';
import { timelineOverview } from '../../reporters/overview.js';
import { timelineMarkdown, timelineText } from '../../reporters/timeline.js';
import type { Context } from '../context.js';
import { openInput, queryOf, warnOfEmptyFilters } from '../input.js';
import { withExamples, type ObjectOptions } from '../options.js';
import { respond } from '../output.js';
import { objectCommand } from './object.js';

interface Options extends ObjectOptions {
  since?: string;
  until?: string;
  only?: TimelineCategory[];
  all?: boolean;
}

export function addTimeline(program: Command, context: Context): void {
  const description = 'what happened, in order, to a tree or to everything';
  const command = objectCommand(program, 'timeline [object...]', description, 'markdown')
    .option('--since <time>', 'a time in RFC 3339, or a duration before the capture, such as 10m', checkTime)
    .option('--until <time>', 'the end of the period, written like --since', checkTime)
    .option('--only <what>', 'warnings, changes, or warnings,changes: leaves routine activity out', parseCategories)
    .option('--all', 'list every entry, even on a terminal, with the objects that Kubernetes makes for itself');
  withExamples(
    command,
    'ownergraph timeline deploy/api -n prod -f cluster.yaml',
    'ownergraph timeline -f must-gather.tar.gz --since 15m --only warnings,changes -o markdown',
  );
  command.action(async (words: string[], options: Options) => {
    const input = await openInput(context, options, undefined, { mayBeOnlyAudit: true });
    const object = words.length > 0 ? queryOf(context, input, words, options) : undefined;
    if (!object) warnOfEmptyFilters(context, input.graph, options.namespace);
    const answer = input.timeline(object, {
      since: resolveTime(options.since, input.graph),
      until: resolveTime(options.until, input.graph),
      namespace: options.namespace,
      only: options.only,
      hideSystemGenerated: !options.all,
    });
    await respond(context, options, answer, input, {
      table: (timeline, screen) =>
        (context.io.stdout.isTTY && !options.all ? timelineOverview(timeline, screen) : undefined) ??
        timelineText(timeline, screen),
      markdown: timelineMarkdown,
    });
  });
}

function checkTime(value: string): string {
  if ((parseTime(value) ?? parseDuration(value)) === undefined)
    throw new InvalidArgumentError('Write it like 10m, 2h or 2026-03-01T14:00:00Z.');
  return value;
}

function resolveTime(value: string | undefined, { index, snapshot }: Graph): number | undefined {
  return value === undefined
    ? undefined
    : (parseTime(value) ?? (index.time() ?? snapshot.audit?.last ?? 0) - (parseDuration(value) ?? 0));
}

function parseCategories(value: string, earlier: TimelineCategory[] = []): TimelineCategory[] {
  const categories = value.split(',').map((word) => {
    if (word === 'warnings' || word === 'changes') return word;
    throw new InvalidArgumentError('Write warnings, changes, or warnings,changes.');
  });
  return [...earlier, ...categories];
}
