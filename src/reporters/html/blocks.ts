// The layout of a report's data, shared by the writer and the page. Each block is JSON, deflated, in base64.
import type { DeletionSpec } from '../../analyzers/deletion/model.js';
import type { Catalog } from '../../analyzers/report/catalog.js';
import type { ObjectDetails } from '../../analyzers/report/object-details.js';
import type { Summary } from '../../analyzers/report/summary.js';
import type { TimelineEvent } from '../../analyzers/timeline.js';

/** How the report was made. */
export interface Provenance {
  version: string;
  /** The arguments that name the input and say how it was read. */
  arguments: string[];
  config?: { path: string; sha256: string };
}

export interface Blocks {
  provenance: Provenance;
  summary: Summary;
  catalog: Catalog;
  happenings: TimelineEvent[];
  [dossiers: `dossiers-${number}`]: ObjectDetails[];
  [profiles: `profiles-${number}`]: DeletionSpec[];
}

/** Rows per block of dossiers or profiles: enough for neighbours to compress well, and few enough to open at once. */
export const ROWS_PER_BLOCK = 128;
