import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { memoized } from '../../model/lazy.js';
import type { Policy } from '../check/policy.js';
import { findObjectEvents, type TimelineEntry } from '../history/timeline-sources.js';
import { timelineOf } from '../history/timeline.js';
import { type TimelineEvent } from '../history/timeline-event.js';
import { risksOf, type Risks } from '../risks/index.js';
import { catalogOf, type Catalog } from './catalog.js';
import { Numbering } from './numbering.js';
import { detailsOf, type StoredDetails } from './object-details.js';
import { listObjects, RowSpecs, type RowSpec } from './objects.js';
import { summaryOf, type Summary } from './summary.js';

/** Every answer about a capture, as plain data. */
export interface Contents {
  summary: Summary;
  catalog: Catalog;
  /** One for each row of the catalog, made as it is read, so that they are never all in memory. */
  objects: Iterable<{ details: StoredDetails; deletion: RowSpec }>;
  /** Call these only after all the objects have been read. They use what was found out on the way. */
  fieldSets(): Iterable<readonly string[]>;
  timeline(): TimelineEvent[];
  risks(): Risks;
}

export function contentsOf(graph: Graph, policy?: Policy): Contents {
  const objects = listObjects(graph);
  const positions = new Map(objects.map((object, position) => [object, position]));
  const specs = new RowSpecs(graph, positions);
  const events = new Map<Resource, TimelineEntry[]>();
  const fieldSets = new Map<string, readonly string[]>();
  const numbers = new Numbering();
  const fieldSetOf = memoized((names: readonly string[]) => {
    const key = names.join('\n');
    fieldSets.set(key, names);
    return numbers.numberOf(key);
  });
  return {
    summary: summaryOf(graph, policy),
    catalog: catalogOf(objects, positions, graph),
    objects: {
      // Finding a field's line reads the object's text again, so all that needs one is worked out together.
      *[Symbol.iterator]() {
        for (const object of objects) {
          if (!object.absence) events.set(object, findObjectEvents(object, graph));
          yield { details: detailsOf(object, graph, fieldSetOf), deletion: specs.specOf(object) };
        }
      },
    },
    fieldSets: () => fieldSets.values(),
    timeline: () => timelineOf(graph, undefined, {}, (object) => events.get(object) ?? []).happenings,
    risks: () => risksOf(graph, specs.model),
  };
}
