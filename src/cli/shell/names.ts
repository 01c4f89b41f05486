// What Tab offers inside `ownergraph shell`: the kinds, names and namespaces of the capture.
import type { Command } from 'commander';
import { kindMatcher } from '../../analyzers/objects/find.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { unique } from '../../model/order.js';

/** A shell puts a completion into the command line as it is, so a name that would need quotes is not offered. */
const PLAIN_WORD = /^\w[\w.:@/-]*$/;

/** `words` follow `ownergraph`, and the last is the one that is being typed. */
export function completeNames(program: Command, [name, ...words]: readonly string[], graph: Graph): string[] {
  const command = program.commands.find((each) => each.name() === name);
  const typed = words.pop();
  if (!command || typed === undefined) return [];
  const offered = listCandidates(command, words, typed, graph);
  return unique(offered.filter((each) => each.startsWith(typed) && PLAIN_WORD.test(each))).sort();
}

function listCandidates(command: Command, earlier: readonly string[], typed: string, graph: Graph): string[] {
  const optionAt = (position: number): string | undefined =>
    command.options.find(({ required, short, long }) => required && [short, long].includes(earlier[position] ?? ''))
      ?.long;
  const kindOf = ({ kind }: Resource): string => kind.toLowerCase();
  const { objects } = graph.index;
  const option = optionAt(earlier.length - 1);
  if (option?.endsWith('namespace')) return objects.map(({ namespace }) => namespace);
  if (option?.endsWith('kind')) return objects.map(kindOf);
  if (option !== undefined || [undefined, 'paths'].includes(command.registeredArguments[0]?.name())) return [];
  if (!command.options.some(({ long }) => long === '--file')) return [];

  const namespace = earlier.findLast((_, position) => optionAt(position - 1) === '--namespace');
  const inScope = objects.filter((object) => namespace === undefined || [namespace, ''].includes(object.namespace));
  const namesOf = (kind: string): Resource[] => inScope.filter(kindMatcher(graph, kind));
  const [kind = '', ...rest] = typed.split('/');
  if (rest.length > 0) {
    const matching = namesOf(kind);
    // Without -n, a name that several namespaces have is offered with its namespace, so that it names one object.
    const isShared = (object: Resource): boolean =>
      namespace === undefined &&
      graph.index
        .named(object.name)
        .some((other) => other.type === object.type && other.namespace !== object.namespace);
    return matching.map((object) =>
      [kind, ...(rest.length > 1 || isShared(object) ? [object.namespace] : []), object.name].join('/'),
    );
  }
  const first = earlier.find((word, position) => !word.startsWith('-') && optionAt(position - 1) === undefined);
  if (first !== undefined && !first.includes('/')) return namesOf(first).map(({ name }) => name);
  const pods = command.name() === 'logs' ? namesOf('pod').map(({ name }) => name) : [];
  return pods.some((pod) => pod.startsWith(typed)) ? pods : inScope.map((object) => `${kindOf(object)}/`);
}
