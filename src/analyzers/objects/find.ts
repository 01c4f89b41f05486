// Finds the one object that a user's argument names.
import { distance } from 'fastest-levenshtein';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { clusterOfManifest } from '../../manifests/nearest-copy.js';
import { guessPlural } from '../../model/kinds.js';
import { memoized } from '../../model/lazy.js';
import { append, compareText, sortedBy, unique } from '../../model/order.js';
import { findTracedObjects } from './traces.js';

/** No object matches, or several do. */
export class LookupError extends Error {
  override readonly name = 'LookupError';

  constructor(
    message: string,
    /** The ids that match, or that are nearly what was asked for. */
    readonly candidates: readonly string[],
  ) {
    super(message);
  }
}

/** Whether a word names the object's kind as kubectl would take it: kind, plural or short name, with or without a group. */
export function kindMatcher(
  graph: Graph,
  word: string,
): (object: Pick<Resource, 'type' | 'kind' | 'group'>) => boolean {
  const [wanted = '', ...rest] = word.toLowerCase().split('.');
  const verdicts = new Map<string, boolean>();
  return ({ type, kind, group }) => {
    let verdict = verdicts.get(type);
    if (verdict === undefined) {
      const { plural, shortNames = [] } = graph.index.kinds.get(type) ?? {};
      const groups = [rest, /^v\d/.test(rest[0] ?? '') ? rest.slice(1) : rest].map((parts) => parts.join('.'));
      const inGroup = rest.length === 0 || groups.some((each) => group === each || group.startsWith(`${each}.`));
      verdicts.set(
        type,
        (verdict = inGroup && [kind.toLowerCase(), plural, guessPlural(kind), ...shortNames].includes(wanted)),
      );
    }
    return verdict;
  };
}

/** An absent object can be asked about if others refer to it. For example, `tree` shows what a deleted owner left. */
const absentNodes = memoized((graph: Graph) =>
  unique([
    ...graph.claimed.flatMap((object) => [object, ...graph.ownerCandidatesOf(object).map(({ owner }) => owner)]),
    ...graph.needs.map(({ target }) => target),
  ]).filter(({ absence }) => absence),
);

/**
 * Takes an id, `kind/name`, `kind/namespace/name` or a bare name. Throws a `LookupError` unless one id matches.
 * When several manifests declare that id, `file` picks one by any part of its `variantOf`; without it, the first.
 */
export function findObject(graph: Graph, query: string, namespace?: string, file?: string): Resource {
  const found = findFirstCopy(graph, query, namespace);
  if (file === undefined || found.absence) return found;
  const copies = graph.index.copiesOf(found.id);
  const exact = copies.filter((copy) => variantOf(copy, graph) === file);
  const [only, other] = exact.length > 0 ? exact : copies.filter((copy) => variantOf(copy, graph).includes(file));
  if (only && !other) return only;
  const problem = only ? `More than one copy of ${found.id} matches ${file}` : `No copy of ${found.id} matches ${file}`;
  throw new LookupError(
    `${problem}. Its copies are:`,
    copies.map((copy) => variantOf(copy, graph)),
  );
}

/** What tells a manifest from others with its id: its file and line, and the cluster or overlay that it is built for. */
export function variantOf(object: Resource, graph: Graph): string {
  const { file, line } = object.source;
  const target = clusterOfManifest(object, graph.index.repository)?.clusterPath;
  return target === undefined || file.startsWith(target) ? `${file}:${line}` : `${file}:${line} for ${target}`;
}

function findFirstCopy(graph: Graph, query: string, namespace?: string): Resource {
  const { index } = graph;
  const exact = index.get(query);
  if (exact && [undefined, exact.namespace].includes(exact.namespace === '' ? undefined : namespace)) return exact;
  const parts = query.split('/');
  const word = parts.length > 1 ? parts.shift() : undefined;
  const place = parts.length > 1 ? parts.shift() : namespace;
  const name = parts.join('/');
  const isKind = word === undefined ? (): boolean => true : kindMatcher(graph, word);
  const fits = (object: Resource): boolean =>
    isKind(object) && (place === undefined || object.namespace === place || object.namespace === '');
  const pools = [
    (): readonly Resource[] => index.named(name),
    (): Resource[] =>
      [...index.objects, ...index.events].filter((object) => object.name.toLowerCase() === name.toLowerCase()),
    (): Resource[] => absentNodes(graph).filter((object) => object.name === name),
    (): Resource[] => findTracedObjects(graph, name),
  ];
  for (const pool of pools) {
    const found = pool().filter(fits);
    const ids = unique(found.map(({ id }) => id)).sort();
    // As in kubectl, a bare kind means the core one.
    const [only, other] =
      ids.length > 1 && unique(found.map((object) => object.namespace)).length === 1 && word
        ? found.filter(({ group }) => group === '')
        : found;
    if (only && (ids.length === 1 || (!other && found.every(({ kind }) => kind === only.kind)))) return only;
    if (ids.length > 1) throw new LookupError(`${query} matches ${ids.length} objects. Name one of them:`, ids);
  }
  const near = suggestionsFor(name, isKind, graph);
  const where = namespace === undefined ? '' : ` in namespace ${namespace}`;
  const hint = word !== undefined && !index.objects.some(isKind) ? ` The input holds no ${word} at all.` : '';
  throw new LookupError(`${query}${where} is not in the input.${hint}${near.length > 0 ? ' Did you mean:' : ''}`, near);
}

function suggestionsFor(name: string, isKind: (object: Resource) => boolean, graph: Graph): string[] {
  const wanted = name.toLowerCase();
  const scored = graph.index.objects.flatMap((object) => {
    const score = object.name === wanted ? 0 : object.name.includes(wanted) ? 2 : distance(wanted, object.name);
    const allowed = isKind(object) ? Math.min(3, 1 + wanted.length / 4) : 0;
    return score <= allowed
      ? { id: object.id, score: score + (isKind(object) ? 0 : 1.5) + (graph.whySystemGenerated(object) ? 4 : 0) }
      : [];
  });
  return unique(scored.sort((a, b) => a.score - b.score || compareText(a.id, b.id)).map(({ id }) => id)).slice(0, 5);
}

/** The shortest argument that finds the object again: its id without the group, unless that is ambiguous. */
export function handleOf(object: Resource, { index }: Graph): string {
  const clash = typesByName(index)
    .get(`${object.kind.toLowerCase()}/${object.name}`)
    ?.some((type) => type !== object.type);
  return clash ? object.id : object.kind + object.id.slice(object.type.length);
}

const typesByName = memoized((index: Index) => {
  const found = new Map<string, string[]>();
  for (const { kind, name, type } of index.objects) {
    const key = `${kind.toLowerCase()}/${name}`;
    if (!found.get(key)?.includes(type)) append(found, key, type);
  }
  return found;
});

export function byId(objects: Iterable<Resource>): Resource[] {
  return sortedBy(objects, ({ id, source }) => `${id} ${source.file} ${String(source.line).padStart(10)}`);
}
