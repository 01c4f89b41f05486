import type { Graph } from '../../graph/graph.js';
import { unique } from '../../model/order.js';
import type { Raised } from '../check/findings.js';
import { raise } from '../check/index.js';
import { applyPolicy, type Policy, type Verdict } from '../check/policy.js';
import type { Effect } from '../deletion/simulate.js';
import { unreadableInput } from '../rules/unreadable-input.js';
import { Builds, type Exists } from './builds.js';
import { caveatsOf } from './caveats.js';
import { toChange, type Change } from './changes.js';
import { Comparison } from './comparison.js';
import { consequencesOf } from './consequences.js';
import { PruneCandidates } from './prune-candidates.js';
import { follow } from './effects.js';
import { harmOf, uncheckedOf } from './harm.js';
import { brokenBuild } from './rules.js';
import { isBlank } from './side.js';

export interface DiffOptions {
  /** A capture of the cluster that the merge will be applied to. */
  readonly cluster?: Graph;
  readonly policy?: Policy;
  /**
   * Whether a path on the new side exists, though no object was read from it. An emptied file prunes its objects, and
   * a missing one fails the build. Without this, every such path is taken to be missing.
   */
  readonly exists?: Exists;
}

export interface Diff extends Verdict {
  /** In order of id. */
  changes: Change[];
  /** What becomes of live objects. Empty without a capture. */
  effects: Effect[];
  /** What could not be seen. */
  caveats: string[];
}

/** Compares two trees of manifests or two captures, and says what applying the change would set off. */
export function diff(before: Graph, after: Graph, { cluster, policy, exists = () => false }: DiffOptions = {}): Diff {
  const comparison = new Comparison(before, after, cluster);
  const builds = new Builds(comparison, exists);
  const leaving = new PruneCandidates(comparison, builds);
  const { plans, reports, departures, caveats } = consequencesOf(comparison);
  const followed = cluster && follow(cluster, comparison, leaving, departures);
  const read = unique([...[before, after].filter((graph) => !isBlank(graph)), ...(cluster ? [cluster] : [])]);
  const raised: Raised[] = [
    ...read.flatMap((graph) => raise(graph, [unreadableInput])),
    ...(followed ? harmOf(followed, cluster) : []),
    ...builds.reports().map((report) => ({ rule: brokenBuild, report, graph: after })),
    ...reports.map(([rule, report]) => ({ rule, report, graph: after })),
    ...uncheckedOf([...leaving.all, ...departures], comparison),
  ];
  const { differences, old, next } = comparison;
  return {
    changes: differences.flatMap((each) => toChange(each, plans.get(each), old, next)),
    effects: followed?.effects ?? [],
    ...applyPolicy(raised, policy),
    caveats: unique([...caveatsOf(comparison, leaving.all), ...caveats.sort(), ...(followed?.caveats ?? [])]),
  };
}
