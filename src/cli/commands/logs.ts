import { InvalidArgumentError, Option, type Command } from 'commander';
import { allLogsOf, type LogOptions } from '../../library/logs.js';
import { getList } from '../../model/json.js';
import { logHeading, logText } from '../../reporters/logs.js';
import type { Context } from '../context.js';
import { openForLookup, queryOf } from '../input.js';
import { withExamples, withOutput, type ObjectOptions } from '../options.js';
import { respond } from '../output.js';
import { withObject } from './object.js';

export function addLogs(program: Command, context: Context): void {
  const description = "a container's log from a bundle, with credentials masked";
  const command = withObject(
    program.command('logs').description(description),
    '<pod...>',
    'a Pod, or a workload as in deploy/api',
  )
    .option('-c, --container <name>', "the container (default: the Pod's default container, or its first)")
    .addOption(
      new Option('--all-containers', 'the logs of all its containers, one after the other').conflicts('container'),
    )
    .option('--prefix', 'start each line with its Pod and container')
    .option('-p, --previous', 'the log of the run before the last restart')
    .option('--tail <lines>', 'only this many lines from the end, or -1 for all', parseTail);
  withExamples(
    withOutput(command),
    'ownergraph logs api-6c9f7d8b54-x7k2p -n prod -f must-gather.tar.gz --previous',
    'ownergraph logs deploy/api -c migrate --tail 20 -f support-bundle.tar.gz',
  );
  command.action(
    async (words: string[], options: ObjectOptions & LogOptions & { allContainers?: boolean; prefix?: boolean }) => {
      // As with kubectl, a bare name is a Pod's, and a second word after it is the container.
      const [first = '', second, ...rest] = words;
      const isBareName = words.length === 1 && !first.includes('/');
      const input = await openForLookup(context, options, isBareName ? [`pod/${first}`] : words);
      const isPodAndContainer = rest.length === 0 && input.graph.index.named(first).some(({ type }) => type === 'Pod');
      const query = queryOf(context, input, isPodAndContainer || isBareName ? [`pod/${first}`] : words, options);
      const object = input.resource(query);
      const container = options.container ?? (isPodAndContainer ? second : undefined);
      const tail = options.tail === -1 ? undefined : options.tail;
      const { previous, allContainers, prefix, output } = options;
      const logs = allContainers
        ? input.mask(await allLogsOf(input.graph, object, { previous, tail }))
        : [await input.logs(object, { container, previous, tail })];
      const hasSeveral = container === undefined && getList(object.body, 'spec', 'containers').length > 1;
      for (const log of logs) {
        const hadChoice = object.id !== log.pod || hasSeveral || logs.length > 1;
        if (hadChoice && !prefix) context.warn(`note: this is the log of ${logHeading(log)}`);
        if (log.problem !== undefined)
          context.warn(`warning: a part of ${log.source.file} could not be read: ${log.problem}`);
        if (output !== 'json') await context.write(logText(log, prefix));
      }
      if (output === 'json')
        await respond(context, options, (allContainers ? undefined : logs[0]) ?? { logs }, input, {});
    },
  );
}

function parseTail(value: string): number {
  if (!/^(\d+|-1)$/.test(value)) throw new InvalidArgumentError('It must be a whole number, or -1 for all lines.');
  return Number(value);
}
