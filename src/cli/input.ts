// Opens the input that the command line names, and tells the user on standard error what could not be read.
import { existsSync } from 'node:fs';
import { kindMatcher, variantOf } from '../analyzers/objects/find.js';
import type { Graph } from '../graph/graph.js';
import type { Resource } from '../graph/resource.js';
import { Failure } from '../model/failure.js';
import { open, type OpenOptions } from '../library/open.js';
import type { ObjectQuery, OwnerGraph } from '../library/owner-graph.js';
import { groupBy } from '../model/order.js';
import type { Snapshot } from '../model/snapshot.js';
import { counted, listed, nameOf } from '../model/words.js';
import { place, safe } from '../reporters/text.js';
import type { InputOptions, ObjectOptions, ReadOptions } from './options.js';
import { clearProgress, showProgress, showReading } from './progress.js';

const MOST_WARNINGS = 20;

export function pathsOf({ file = [] }: InputOptions, more: readonly string[] = []): string[] {
  const stray =
    file.length + more.length === 0 ? process.argv.slice(3).findLast((word) => existsSync(word)) : undefined;
  if (stray !== undefined) throw new Failure(`no input: did you mean -f ${stray}?`);
  if (file.length + more.length === 0) throw new Failure('no input: give -f PATH, or -f - for standard input');
  return [...file, ...more];
}

/** `more` is for the options that only some commands have. */
export async function openInput(
  paths: readonly string[],
  options: ReadOptions,
  more: OpenOptions = {},
): Promise<OwnerGraph> {
  return open(paths, { ...toOpenOptions(options), ...more });
}

export function toOpenOptions({ config, coverage, raiseLimits, at, defaultNamespace, hash }: ReadOptions): OpenOptions {
  return {
    config,
    coverage,
    limitFactor: raiseLimits,
    at,
    defaultNamespace,
    hash,
    onProgress: showReading,
    onLoaded(snapshot) {
      warn(snapshot);
      showProgress(`Building the graph of ${counted(snapshot.objects.length, 'object')}`);
    },
    onBuilt() {
      showProgress('Working out the answer');
    },
  };
}

function warn({ diagnostics }: Snapshot): void {
  // Notes that say the same of many files are printed once.
  const groups = [...groupBy(diagnostics, (each) => (each.severity === 'note' ? each.message : each)).values()];
  const lines = groups.flatMap(([first, ...rest]) => {
    const more = rest.length > 0 ? ` (and in ${rest.length} more places)` : '';
    return first ? `${first.severity === 'note' ? 'note' : 'warning'}: ${place(first)}: ${first.message}${more}` : [];
  });
  const more =
    lines.length > MOST_WARNINGS ? [`warning: and ${lines.length - MOST_WARNINGS} more; -o json lists them all`] : [];
  for (const line of [...lines.slice(0, MOST_WARNINGS), ...more]) printWarning(line);
}

/** A filter that nothing could match is probably a typing mistake, so an empty answer would mislead. */
export function warnOfEmptyFilters(graph: Graph, namespace: string | undefined, kinds: readonly string[] = []): void {
  const all = (): Resource[] => [...graph.index.objects, ...graph.index.events];
  const unmatched = [
    ...(namespace !== undefined && !all().some((object) => object.namespace === namespace)
      ? [`in namespace ${namespace}`]
      : []),
    ...kinds.filter((kind) => !all().some(kindMatcher(graph, kind))).map((kind) => `of the kind ${kind}`),
  ];
  for (const filter of unmatched) printWarning(`warning: the input holds nothing ${filter}`);
}

/** Takes `kind/name ...` or, as kubectl does, `kind name ...`. */
export function queriesOf(
  input: OwnerGraph,
  words: readonly string[],
  { namespace, from }: ObjectOptions,
): ObjectQuery[] {
  const [first = '', ...rest] = words;
  const texts = rest.length > 0 && !first.includes('/') ? rest.map((name) => `${first}/${name}`) : words;
  const queries = texts.map((query) => ({ query, namespace, file: from }));
  if (from === undefined) for (const query of queries) warnOfOtherCopies(input.resource(query), input.graph);
  return queries;
}

export function queryOf(input: OwnerGraph, words: readonly string[], options: ObjectOptions): ObjectQuery {
  const [only, other] = queriesOf(input, words, options);
  if (!only || other) throw new Failure('name one object, as in deploy/api or deployment api');
  return only;
}

function warnOfOtherCopies(chosen: Resource, graph: Graph): void {
  const others = graph.index.copiesOf(chosen.id).filter((copy) => copy !== chosen);
  if (others.length === 0 || chosen.absence) return;
  const message =
    `${nameOf(chosen)} is declared ${others.length + 1} times. This answer is for ${variantOf(chosen, graph)}. ` +
    `Use --from to choose ${listed(others.map((copy) => variantOf(copy, graph)))}.`;
  printWarning(`warning: ${message}`);
}

function printWarning(line: string): void {
  clearProgress();
  process.stderr.write(`${safe(line)}\n`);
}
