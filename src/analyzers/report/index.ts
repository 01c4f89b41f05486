import type { Graph } from '../../graph/graph.js';
import { memoized } from '../../model/lazy.js';
import { sortedBy } from '../../model/order.js';
import type { Policy } from '../check/policy.js';
import { findSources } from '../history/timeline.js';
import type { TimelineEntry } from '../history/timeline-event.js';
import { risksOf, type Risks } from '../risks/index.js';
import { batches } from './batches.js';
import { startCatalog, type Catalog } from './catalog.js';
import { Numbering } from './numbering.js';
import { detailsOf, type StoredDetails } from './object-details.js';
import { listObjects, relativesTogether, RowSpecs, type RowSpec } from './objects.js';
import { summaryOf, type Summary } from './summary.js';

/** Every answer about a capture, as plain data. */
export interface Contents {
  summary: Summary;
  /** One for each row of the catalog, in the order of `slot`. They are made as they are read, to save memory. */
  objects: Iterable<{ details: StoredDetails; deletion: RowSpec; timeline: TimelineEntry[] }>;
  /** Call these only after all the objects have been read. They use what was found out on the way. */
  catalog(): Catalog;
  fieldSets(): Iterable<readonly string[]>;
  /** What the objects do not record themselves. The page sorts it in among what they do. */
  timeline(): TimelineEntry[];
  risks(): Risks;
}

/**
 * Asking one question of many objects in a row is faster than asking each object every question. But finding a field's
 * line needs the object's text, so a batch must be smaller than the number of texts that the loader keeps.
 */
const OBJECTS_PER_BATCH = 64;

export function contentsOf(graph: Graph, policy?: Policy): Contents {
  const objects = listObjects(graph);
  const positions = new Map(objects.map((object, position) => [object, position]));
  const specs = new RowSpecs(graph, positions);
  const catalog = startCatalog(positions, graph);
  const { recordedBy, recordedElsewhere } = findSources(graph);
  const fieldSets = new Map<string, readonly string[]>();
  const numbers = new Numbering();
  const fieldSetOf = memoized((names: readonly string[]) => {
    const key = names.join('\n');
    fieldSets.set(key, names);
    return numbers.numberOf(key);
  });
  return {
    summary: summaryOf(graph, policy),
    objects: {
      *[Symbol.iterator]() {
        for (const [, relatives] of batches(relativesTogether(objects, graph), OBJECTS_PER_BATCH)) {
          const batch = sortedBy(relatives, ({ type }) => type);
          for (const object of batch) catalog.add(object);
          const timelines = batch.map((object) => (object.absence ? [] : recordedBy(object).map(toStoredEntry)));
          const deletions = batch.map((object) => specs.specOf(object));
          yield* batch.map((object, at) => ({
            details: detailsOf(object, graph, fieldSetOf),
            deletion: deletions[at] ?? {},
            timeline: timelines[at] ?? [],
          }));
        }
      },
    },
    catalog: () => catalog.finish(),
    fieldSets: () => fieldSets.values(),
    timeline: () => recordedElsewhere().map(toStoredEntry),
    risks: () => risksOf(graph, specs.model),
  };
}

/** The page neither filters by category nor folds bursts. */
function toStoredEntry({ event, instant }: TimelineEntry): TimelineEntry {
  return { event, instant };
}
