import type { Graph } from '../../graph/graph.js';
import type { Policy } from '../check/policy.js';
import { timelineOf, type TimelineEvent } from '../timeline.js';
import { catalogOf, type Catalog } from './catalog.js';
import { detailsOf, type ObjectDetails } from './object-details.js';
import { collectObjects, type RowSpec } from './objects.js';
import { summaryOf, type Summary } from './summary.js';

/** Every answer about a capture, as plain data. */
export interface Contents {
  summary: Summary;
  catalog: Catalog;
  timeline: TimelineEvent[];
  /** One for each row of the catalog, made as it is read, so that they are never all in memory. */
  details: Iterable<ObjectDetails>;
  deletionSpecs: RowSpec[];
}

export function contentsOf(graph: Graph, policy?: Policy): Contents {
  const { objects, positions, deletionSpecs } = collectObjects(graph);
  return {
    summary: summaryOf(graph, policy),
    catalog: catalogOf(objects, positions, graph),
    timeline: timelineOf(graph).happenings,
    details: {
      *[Symbol.iterator]() {
        for (const node of objects) yield detailsOf(node, graph);
      },
    },
    deletionSpecs,
  };
}
