export type { Change, ValueChange } from './changes.js';
export { diff, type Diff, type DiffOptions } from './diff.js';
export type { HealthChange } from './health-changes.js';
export type { Highlight } from './highlights.js';
export type { NeededChart } from './needed-charts.js';
export type { Unread, UnseenPath } from './unread/entry.js';
export type { MergeVerdict, PolicyChange } from './verdict.js';
