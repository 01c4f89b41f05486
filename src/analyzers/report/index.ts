import type { Graph } from '../../graph/graph.js';
import type { Policy } from '../check/policy.js';
import { worldOf } from '../deletion/profiles.js';
import type { Profile } from '../deletion/world.js';
import { timelineOf, type Happening } from '../timeline.js';
import { catalogOf, type Catalog } from './catalog.js';
import { dossierOf, type Dossier } from './dossier.js';
import { nodesOf } from './nodes.js';
import { summaryOf, type Summary } from './summary.js';

/** Every answer about a capture, as plain data. */
export interface Contents {
  summary: Summary;
  catalog: Catalog;
  happenings: Happening[];
  /** One for each row of the catalog, made as it is read, so that they are never all in memory. */
  dossiers: Iterable<Dossier>;
  profiles: Profile[];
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
    profiles: nodes.map(({ id }) => worldOf(graph).profileOf(id)),
  };
}
