// Opens the input that the command line names, and tells the user on standard error what could not be read.
import { existsSync } from 'node:fs';
import { kindMatcher, variantOf } from '../analyzers/objects/find.js';
import type { Graph } from '../graph/graph.js';
import type { Resource } from '../graph/resource.js';
import { Failure } from '../model/failure.js';
import { askEachCluster, type Answers } from '../library/fleet.js';
import { open, type OpenOptions } from '../library/open.js';
import type { ObjectQuery, OwnerGraph } from '../library/owner-graph.js';
import { groupBy } from '../model/order.js';
import type { Diagnostic } from '../model/snapshot.js';
import { counted, listed, nameOf } from '../model/words.js';
import { place } from '../reporters/text.js';
import type { Context } from './context.js';
import { NotHeld } from './held-capture.js';
import type { InputOptions, ObjectOptions, ReadOptions } from './options.js';

const MOST_WARNINGS = 20;

export function pathsOf(context: Context, { file = [] }: InputOptions, more: readonly string[] = []): string[] {
  const stray =
    file.length + more.length === 0 ? context.argv.slice(1).findLast((word) => existsSync(word)) : undefined;
  if (stray !== undefined) throw new Failure(`no input: did you mean -f ${stray}?`);
  if (file.length + more.length === 0) throw new Failure('no input: give -f PATH, or -f - for standard input');
  return [...file, ...more];
}

/** Opens one cluster. `more` is for the options that only some commands have. */
export async function openInput(
  context: Context,
  options: InputOptions,
  paths: readonly string[] = pathsOf(context, options),
  more: OpenOptions = {},
): Promise<OwnerGraph> {
  return openHeld(context, options, paths, more) ?? open(paths, { ...toOpenOptions(context, options), ...more });
}

/**
 * Opens one cluster for `get` or `logs`, which seldom need an owner. If the words name one object by its kind, the parts
 * of the input that have no bearing on it are not read.
 */
export async function openForLookup(
  context: Context,
  options: InputOptions,
  words: readonly string[],
): Promise<OwnerGraph> {
  const paths = pathsOf(context, options);
  const [only = '', other] = joinKindAndNames(words);
  const [kind = '', ...rest] = only.split('/');
  const name = other === undefined ? rest.at(-1) : undefined;
  const lookup = name === undefined ? undefined : { kind, name };
  return (
    openHeld(context, options, paths, {}) ??
    open(paths, { ...toOpenOptions(context, options), lookup, deferEdges: true })
  );
}

/** For the commands that take the captures of several clusters. */
export async function askEachInput<Answer>(
  context: Context,
  options: ReadOptions,
  paths: readonly string[],
  ask: (input: OwnerGraph, name: string | undefined) => Answer | Promise<Answer>,
  more: OpenOptions = {},
): Promise<Answers<Answer>> {
  const input = openHeld(context, options, paths, more);
  if (input) return { input, answer: await ask(input, undefined) };
  return askEachCluster(paths, { ...toOpenOptions(context, options), ...more }, ask);
}

function openHeld(
  context: Context,
  options: ReadOptions,
  paths: readonly string[],
  more: OpenOptions,
): OwnerGraph | undefined {
  const input = context.io.defaultInput?.held?.open(paths, options, more);
  if (input) warnOfDiagnostics(context, input.graph.snapshot.diagnostics);
  return input;
}

export function toOpenOptions(
  context: Context,
  { config, coverage, raiseLimits, at, defaultNamespace, hash, render }: ReadOptions & Pick<OpenOptions, 'render'>,
): OpenOptions {
  // The process that holds a capture reads no other: its memory would grow, and Ctrl-C could not stop it.
  if (context.io.defaultInput?.held) throw new NotHeld();
  return {
    config,
    coverage,
    limitFactor: raiseLimits,
    at,
    defaultNamespace,
    hash,
    stdin: context.io.stdin,
    onProgress(read) {
      context.progress.showReading(read);
    },
    onLoaded(snapshot) {
      context.io.onInputRead?.();
      // A repository of charts holds no object until they are rendered.
      const isExpected = ({ code, severity }: Diagnostic): boolean =>
        render === true && code === 'no-objects' && severity === 'note';
      warnOfDiagnostics(
        context,
        snapshot.diagnostics.filter((each) => !isExpected(each)),
      );
      context.progress.show(`Building the graph of ${counted(snapshot.objects.length, 'object')}`);
    },
    onBuilt() {
      context.progress.show('Working out the answer');
    },
  };
}

function warnOfDiagnostics(context: Context, diagnostics: readonly Diagnostic[]): void {
  // Notes that say the same of many files are printed once.
  const groups = [...groupBy(diagnostics, (each) => (each.severity === 'note' ? each.message : each)).values()];
  const lines = groups.flatMap(([first, ...rest]) => {
    const more = rest.length > 0 ? ` (and in ${rest.length} more places)` : '';
    return first ? `${first.severity === 'note' ? 'note' : 'warning'}: ${place(first)}: ${first.message}${more}` : [];
  });
  const more =
    lines.length > MOST_WARNINGS ? [`warning: and ${lines.length - MOST_WARNINGS} more; -o json lists them all`] : [];
  for (const line of [...lines.slice(0, MOST_WARNINGS), ...more]) context.warn(line);
}

/** A filter that nothing could match is probably a typing mistake, so an empty answer would mislead. */
export function warnOfEmptyFilters(
  context: Context,
  graph: Graph,
  namespace: string | undefined,
  kinds: readonly string[] = [],
): void {
  const all = (): Resource[] => [...graph.index.objects, ...graph.index.events];
  const unmatched = [
    ...(namespace !== undefined && !all().some((object) => object.namespace === namespace)
      ? [`in namespace ${namespace}`]
      : []),
    ...kinds.filter((kind) => !all().some(kindMatcher(graph, kind))).map((kind) => `of the kind ${kind}`),
  ];
  for (const filter of unmatched) context.warn(`warning: the input holds nothing ${filter}`);
}

/** For a command that would otherwise say that all is well in a namespace whose name is misspelt. */
export function requireNamespace({ index }: Graph, namespace: string | undefined): void {
  if (namespace === undefined || index.inNamespace(namespace).length > 0 || index.get(`Namespace/${namespace}`)) return;
  throw new Failure(`the input holds nothing in namespace ${namespace}`);
}

/** Takes `kind/name ...` or, as kubectl does, `kind name ...`. */
export function joinKindAndNames(words: readonly string[]): readonly string[] {
  const [first = '', ...rest] = words;
  return rest.length > 0 && !first.includes('/') ? rest.map((name) => `${first}/${name}`) : words;
}

export function queriesOf(
  context: Context,
  input: OwnerGraph,
  words: readonly string[],
  { namespace, from }: Pick<ObjectOptions, 'namespace' | 'from'>,
): ObjectQuery[] {
  const queries = joinKindAndNames(words).map((query) => ({ query, namespace, file: from }));
  if (from === undefined) for (const query of queries) warnOfOtherCopies(context, input.resource(query), input.graph);
  return queries;
}

export function queryOf(
  context: Context,
  input: OwnerGraph,
  words: readonly string[],
  options: ObjectOptions,
): ObjectQuery {
  const [only, other] = queriesOf(context, input, words, options);
  if (!only || other) throw new Failure('name one object, as in deploy/api or deployment api');
  return only;
}

function warnOfOtherCopies(context: Context, chosen: Resource, graph: Graph): void {
  const others = graph.index.copiesOf(chosen.id).filter((copy) => copy !== chosen);
  if (others.length === 0 || chosen.absence) return;
  const message =
    `${nameOf(chosen)} is declared ${others.length + 1} times. This answer is for ${variantOf(chosen, graph)}. ` +
    `Use --from to choose ${listed(others.map((copy) => variantOf(copy, graph)))}.`;
  context.warn(`warning: ${message}`);
}
