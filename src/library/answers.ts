// The analyzers as the library offers them: the same functions, with every answer passed through the masking step.
import * as blame from '../analyzers/history/blame.js';
import * as checking from '../analyzers/check/index.js';
import * as impact from '../analyzers/deletion/impact.js';
import * as diffing from '../analyzers/diff/index.js';
import * as doctor from '../analyzers/diagnosis/doctor.js';
import * as explaining from '../analyzers/objects/explain.js';
import * as map from '../analyzers/ownership/map.js';
import * as timeline from '../analyzers/history/timeline.js';
import * as trace from '../analyzers/ownership/trace.js';
import * as tree from '../analyzers/ownership/tree.js';
import type { Graph } from '../graph/graph.js';
import { maskAnswer } from '../graph/masking.js';

function masked<Rest extends unknown[], Answer extends object>(
  analyze: (graph: Graph, ...rest: Rest) => Answer,
): (graph: Graph, ...rest: Rest) => Answer {
  return (graph, ...rest) => maskAnswer(analyze(graph, ...rest), graph);
}

export const blameOf = masked(blame.blameOf);
export const check = masked(checking.check);
export const diagnose = masked(doctor.diagnose);
export const explain = masked(explaining.explain);
export const impactOf = masked(impact.impactOf);
export const mapOf = masked(map.mapOf);
export const timelineOf = masked(timeline.timelineOf);
export const traceOf = masked(trace.traceOf);
export const treeOf = masked(tree.treeOf);

/** Compares two trees of manifests or two captures, and says what applying the change would set off. */
export function diff(before: Graph, after: Graph, options: diffing.DiffOptions = {}): diffing.Diff {
  return maskAnswer(diffing.diff(before, after, options), before, after, ...(options.cluster ? [options.cluster] : []));
}
