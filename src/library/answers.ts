// The methods of `OwnerGraph` as functions, for a program that builds the graph itself.
import type { Policy, Verdict } from '../analyzers/check/policy.js';
import type { Impact } from '../analyzers/deletion/impact.js';
import type { Diagnosis } from '../analyzers/diagnosis/doctor.js';
import type { Diff, DiffOptions } from '../analyzers/diff/index.js';
import type { Blame } from '../analyzers/history/blame.js';
import type { Timeline, TimelineOptions } from '../analyzers/history/timeline.js';
import type { Explanation } from '../analyzers/objects/explain.js';
import type { MapOptions, OwnershipMap } from '../analyzers/ownership/map.js';
import type { Trace } from '../analyzers/ownership/trace.js';
import type { Tree, TreeOptions } from '../analyzers/ownership/tree.js';
import type { Graph } from '../graph/graph.js';
import type { Resource } from '../graph/resource.js';
import { OwnerGraph, type DeletionQuery } from './owner-graph.js';

const opened = (graph: Graph, cluster?: Graph): OwnerGraph => new OwnerGraph(graph, {}, cluster && opened(cluster));

export const mapOf = (graph: Graph, filters?: MapOptions): OwnershipMap => opened(graph).map(filters);
export const diagnose = (graph: Graph, policy?: Policy): Diagnosis => opened(graph).doctor(policy);
export const check = (graph: Graph, policy?: Policy): Verdict => opened(graph).check(policy);
export const explain = (graph: Graph, object: Resource): Explanation => opened(graph).explain(object);
export const traceOf = (graph: Graph, object: Resource): Trace => opened(graph).trace(object);
export const treeOf = (graph: Graph, object?: Resource, options?: TreeOptions): Tree =>
  opened(graph).tree(object, options);
export const blameOf = (graph: Graph, object: Resource, field?: string): Blame => opened(graph).blame(object, field);
export const timelineOf = (graph: Graph, object?: Resource, options?: TimelineOptions): Timeline =>
  opened(graph).timeline(object, options);
export const impactOf = (graph: Graph, requests: readonly DeletionQuery[]): Impact => opened(graph).impact(requests);
export const diff = (before: Graph, after: Graph, options?: DiffOptions): Diff =>
  opened(before).diff(opened(after, options?.cluster), options);
