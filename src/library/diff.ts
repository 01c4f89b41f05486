import { existsSync } from 'node:fs';
import { diff, type Diff, type DiffOptions } from '../analyzers/diff/index.js';
import type { OwnerGraph } from './owner-graph.js';

export type DiffInputsOptions = Omit<DiffOptions, 'cluster'>;

/** Compares two opened inputs, under the config and the capture that the second was opened with. */
export function diffInputs(before: OwnerGraph, after: OwnerGraph, options: DiffInputsOptions = {}): Diff {
  const cluster = (after.cluster ?? before.cluster)?.graph;
  return diff(before.graph, after.graph, {
    exists: existsSync,
    ...options,
    cluster,
    policy: after.policy(options.policy),
  });
}
