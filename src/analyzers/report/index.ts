import type { Graph } from '../../graph/graph.js';
import type { Policy } from '../check/policy.js';
import { deletionModelOf } from '../deletion/graph-model.js';
import type { DeletionSpec } from '../deletion/model.js';
import { timelineOf, type TimelineEvent } from '../timeline.js';
import { catalogOf, type Catalog } from './catalog.js';
import { dossierOf, type ObjectDetails } from './object-details.js';
import { nodesOf } from './nodes.js';
import { summaryOf, type Summary } from './summary.js';

/** Every answer about a capture, as plain data. */
export interface Contents {
  summary: Summary;
  catalog: Catalog;
  happenings: TimelineEvent[];
  /** One for each row of the catalog, made as it is read, so that they are never all in memory. */
  dossiers: Iterable<ObjectDetails>;
  profiles: DeletionSpec[];
}

export function contentsOf(graph: Graph, policy?: Policy): Contents {
  const nodes = nodesOf(graph);
  return {
    summary: summaryOf(graph, policy),
    catalog: catalogOf(nodes, graph),
    happenings: timelineOf(graph).happenings,
    dossiers: {
      *[Symbol.iterator]() {
        for (const node of nodes) yield dossierOf(node, graph);
      },
    },
    profiles: nodes.map(({ id }) => deletionModelOf(graph).specOf(id)),
  };
}
