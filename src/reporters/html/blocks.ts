// The layout of a report's data, shared by the writer and the page. Each block is deflated, and in base64.
import type { RowSpec } from '../../analyzers/report/objects.js';
import type { Catalog } from '../../analyzers/report/catalog.js';
import type { StoredDetails } from '../../analyzers/report/object-details.js';
import type { Risks } from '../../analyzers/risks/answer.js';
import type { Summary } from '../../analyzers/report/summary.js';
import type { TimelineEntry } from '../../analyzers/history/timeline-event.js';

/** How the report was made. */
export interface Provenance {
  version: string;
  /** Tells this report from others, so that a link that was copied from another is noticed. */
  id: string;
  /** The arguments that name the input and say how it was read. */
  arguments: string[];
  config?: { path: string; sha256: string };
}

/** These are stored as JSON. */
export interface Blocks {
  provenance: Provenance;
  summary: Summary;
  catalog: Catalog;
  risks: Risks;
  [texts: `texts-${number}`]: string[];
}

/** These are stored in the form of `compact.ts`, and refer to the blocks of texts. */
export interface CompactBlocks {
  /** What Kubernetes Events and the audit log say. The numbered blocks have what each object records. */
  timeline: TimelineEntry[];
  [timeline: `timeline-${number}`]: TimelineEntry[][];
  [details: `details-${number}`]: StoredDetails[];
  [fields: `fields-${number}`]: (readonly string[])[];
  [deletion: `deletion-${number}`]: RowSpec[];
}

export const TEXTS_PER_BLOCK = 2048;
/** Rows per block of details or deletion specs: enough for neighbours to compress well, and few enough to open at once. */
export const ROWS_PER_BLOCK = 128;
