export type { Change } from './changes.js';
export { diff, type Diff, type DiffOptions } from './diff.js';
export { DIFF_RULES } from './rules.js';
