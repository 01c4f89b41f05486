import { memoized } from '../../model/lazy.js';
import { Numbering } from './numbering.js';
import type { Graph } from '../../graph/graph.js';
import type { Policy } from '../check/policy.js';
import { timelineOf, type TimelineEvent } from '../history/timeline.js';
import { risksOf, type Risks } from '../risks/index.js';
import { catalogOf, type Catalog } from './catalog.js';
import { detailsOf, type ObjectDetails } from './object-details.js';
import { collectObjects, type RowSpec } from './objects.js';
import { summaryOf, type Summary } from './summary.js';

/** Every answer about a capture, as plain data. */
export interface Contents {
  summary: Summary;
  catalog: Catalog;
  timeline: TimelineEvent[];
  risks: Risks;
  /** One for each row of the catalog, made as it is read, so that they are never all in memory. */
  details: Iterable<ObjectDetails>;
  /** The lists of fields that the details refer to. It is complete only after all the details have been read. */
  fieldSets(): string[][];
  deletionSpecs: RowSpec[];
}

export function contentsOf(graph: Graph, policy?: Policy): Contents {
  const { objects, positions, deletionSpecs } = collectObjects(graph);
  const fieldSets = new Numbering();
  const fieldSetOf = memoized((names: readonly string[]) => fieldSets.numberOf(JSON.stringify(names)));
  return {
    summary: summaryOf(graph, policy),
    catalog: catalogOf(objects, positions, graph),
    timeline: timelineOf(graph).happenings,
    risks: risksOf(graph),
    details: {
      *[Symbol.iterator]() {
        for (const object of objects) yield detailsOf(object, graph, fieldSetOf);
      },
    },
    fieldSets: () => Array.from(fieldSets.numbers.keys(), (names) => JSON.parse(names) as string[]),
    deletionSpecs,
  };
}
