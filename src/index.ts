export type { Snapshot } from './model/snapshot.js';
