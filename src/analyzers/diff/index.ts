export type { Change, ValueChange } from './changes.js';
export { diff, type Diff, type DiffOptions } from './diff.js';
export type { HealthChange } from './health-changes.js';
