// Lists objects by kind, in the tables that `kubectl get` prints, with each object's owner as a last column.
import type { Graph } from '../../../graph/graph.js';
import type { Index } from '../../../graph/object-index.js';
import { isGone, type Resource } from '../../../graph/resource.js';
import { eventTime } from '../../../model/capture-time.js';
import { typeDefinedBy } from '../../../model/crd.js';
import { typeOf } from '../../../model/id.js';
import { getList, getNumber, getString } from '../../../model/json.js';
import { CRD } from '../../../model/kind-table.js';
import { isBuiltInGroup, isEvent } from '../../../model/kinds.js';
import { memoized } from '../../../model/lazy.js';
import { groupBy, sortedBy, unique } from '../../../model/order.js';
import type { Selector } from '../../../model/selector.js';
import { concealBody } from '../../masking/conceal.js';
import { byId, kindMatcher } from '../find.js';
import { BUILT_IN_COLUMNS } from './built-in-columns.js';
import { ageAt, at, pairsAt, type Cell } from './cells.js';
import { selectValues, textOf } from './json-path.js';

export interface ListOptions {
  readonly namespace?: string;
  readonly selector?: Selector;
}

export interface TableOptions {
  /** Adds the columns of `-o wide`. */
  readonly wide?: boolean;
  /** Adds the namespace as a first column, for the kinds that have one. */
  readonly withNamespace?: boolean;
  readonly showLabels?: boolean;
}

/** The objects of one kind. An empty cell is a field that is not set. */
export interface Listing {
  header: string[];
  rows: string[][];
}

type Column = readonly [title: string, cell: Cell];

/** The kinds in kubectl's category `all`. */
const ALL = 'pods,rc,services,daemonsets,deployments,replicasets,statefulsets,hpa,cronjobs,jobs';

/** The types that words such as `deploy,svc` or `all` name. Undefined if one of the words is no kind that is known. */
export function typesNamed(graph: Graph, words: string): string[] | undefined {
  const { index } = graph;
  const samples = index.types.flatMap((type) => index.ofType(type).slice(0, 1));
  const kinds = [...samples, ...index.kinds.all.map((kind) => ({ ...kind, type: typeOf(kind) }))];
  const types = words
    .split(',')
    .flatMap((word) => (word === 'all' ? ALL.split(',') : word))
    .map((word) => {
      const matching = kinds.filter(kindMatcher(graph, word));
      // As in kubectl, a word that names a built-in kind means that one.
      const builtIn = matching.filter(({ group }) => isBuiltInGroup(group));
      return (builtIn.length > 0 ? builtIn : matching).map(({ type }) => type);
    });
  return types.some(({ length }) => length === 0) ? undefined : unique(types.flat());
}

export function listObjects(
  { index }: Graph,
  types: readonly string[],
  { namespace, selector }: ListOptions,
): Resource[] {
  const isWanted = (object: Resource): boolean =>
    (namespace === undefined || [namespace, ''].includes(object.namespace)) && (selector?.(object.labels) ?? true);
  const others = types.flatMap((type) => byId(index.ofType(type).filter(isWanted)));
  if (!types.some(isEvent)) return others;
  // The two APIs serve the same Events, so a dump of every kind holds each twice.
  const events = groupBy(byId(index.events.filter(isWanted)), (event) => `${event.namespace}/${event.name}`);
  const distinct = [...events.values()].flatMap((copies) => copies.slice(0, 1));
  return [...others, ...sortedBy(distinct, ({ body }) => eventTime(body) ?? '')];
}

/** One table for each kind. With several kinds, each name starts with its kind, as in kubectl. */
export function tabulate(graph: Graph, objects: readonly Resource[], options: TableOptions = {}): Listing[] {
  const kinds = [...groupBy(objects, ({ type }) => (isEvent(type) ? 'Event' : type)).values()];
  const name: Column = ['NAME', (object) => (kinds.length > 1 ? qualifiedNameOf(object) : object.name)];
  return kinds.flatMap((all) =>
    all.slice(0, 1).map((sample) => {
      const columns: Column[] = [
        ...(options.withNamespace && sample.namespace !== '' ? [NAMESPACE] : []),
        ...(isEvent(sample.type) ? builtInColumns(sample, 0) : [name, ...columnsOf(sample, graph, options), OWNER]),
        ...(options.showLabels ? [LABELS] : []),
      ];
      const rows = all.map((object) => columns.map(([, cell]) => cell(object, graph)));
      return { header: columns.map(([title]) => title), rows };
    }),
  );
}

/** `deployment.apps/api`, as `-o name` prints it. */
export function qualifiedNameOf({ type, name }: Resource): string {
  return `${type.toLowerCase()}/${name}`;
}

/** A printer column can point at any field, so it reads the object as `get` would print it. */
const concealedIn = memoized((graph: Graph) => memoized((object: Resource) => concealBody(graph, object)));

const NAMESPACE: Column = ['NAMESPACE', ({ namespace }) => namespace];
const AGE: Column = ['AGE', ({ body }, graph) => ageAt(getString(body, 'metadata', 'creationTimestamp'), graph)];
const HEALTH: Column = ['HEALTH', (object, graph) => graph.healthOf(object).status];
const OWNER: Column = ['OWNER', describeOwner];
const LABELS: Column = [
  'LABELS',
  (object, graph) => pairsAt('metadata', 'labels')({ ...object, body: concealedIn(graph)(object) }, graph),
];

function describeOwner(object: Resource, graph: Graph): string {
  const owner = graph.ownerOf(object)?.owner;
  if (!owner) return '';
  const place = [object.namespace, ''].includes(owner.namespace) ? '' : `${owner.namespace}/`;
  return `${owner.kind}/${place}${owner.name}${isGone(owner) ? ' (gone)' : ''}`;
}

function builtInColumns({ type }: Resource, set: 0 | 1): Column[] {
  const cells = Object.entries(BUILT_IN_COLUMNS[type]?.[set] ?? {});
  return cells.map(([title, cell]) => [title, typeof cell === 'string' ? at(cell) : cell]);
}

function columnsOf(sample: Resource, graph: Graph, { wide = false }: TableOptions): Column[] {
  if (isBuiltInGroup(sample.group))
    return [...builtInColumns(sample, 0), AGE, ...(wide ? builtInColumns(sample, 1) : [])];
  const defined = printerColumnsOf(sample, graph.index, wide);
  return defined.length > 0 ? defined : [HEALTH, AGE];
}

/** https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/#additional-printer-columns */
function printerColumnsOf({ type, apiVersion }: Resource, index: Index, wide: boolean): Column[] {
  const crd = index.definitions(CRD).find((each) => typeDefinedBy(each) === type)?.body;
  const version = getList(crd, 'spec', 'versions').find((each) =>
    apiVersion.endsWith(`/${getString(each, 'name') ?? ''}`),
  );
  // In apiextensions.k8s.io/v1beta1, the columns may be the same for all versions, and the key is `JSONPath`.
  return [...getList(version, 'additionalPrinterColumns'), ...getList(crd, 'spec', 'additionalPrinterColumns')]
    .filter((column) => wide || !getNumber(column, 'priority'))
    .map((column) => {
      const path = getString(column, 'jsonPath') ?? getString(column, 'JSONPath') ?? '.';
      const cell: Cell = (object, graph) => {
        const text = textOf(selectValues(concealedIn(graph)(object), path)[0]);
        return getString(column, 'type') === 'date' ? ageAt(text, graph) : text.replace(/\s+/g, ' ');
      };
      return [(getString(column, 'name') ?? '').toUpperCase(), cell];
    });
}
