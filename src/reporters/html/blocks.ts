// The layout of a report's data, shared by the writer and the page. Each block is JSON, deflated, in base64.
import type { Profile } from '../../analyzers/deletion/world.js';
import type { Catalog } from '../../analyzers/report/catalog.js';
import type { Dossier } from '../../analyzers/report/dossier.js';
import type { Summary } from '../../analyzers/report/summary.js';
import type { Happening } from '../../analyzers/timeline.js';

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
  happenings: Happening[];
  [dossiers: `dossiers-${number}`]: Dossier[];
  [profiles: `profiles-${number}`]: Profile[];
}

/** Rows per block of dossiers or profiles: enough for neighbours to compress well, and few enough to open at once. */
export const ROWS_PER_BLOCK = 128;
