import type { Graph } from '../../graph/graph.js';
import type { Report, Rule } from '../../graph/rule.js';

/** A report, with its rule and the graph that its objects are in. */
export interface Raised {
  readonly rule: Omit<Rule, 'check'>;
  readonly report: Report;
  readonly graph: Graph;
  readonly clusters?: readonly string[];
}
