import type { Remedy } from '../model/remedy.js';
import type { Path } from '../model/json.js';
import type { Source } from '../model/object.js';
import type { Graph } from './graph.js';
import type { Resource } from './resource.js';

export type Severity = 'error' | 'warning' | 'note';

/** What `rules`, the manual and SARIF say of a rule. */
export interface RuleInfo {
  /** Kebab-case, and the name of its source file and its page in `docs/rules`. Stable once released. */
  readonly id: string;
  readonly severity: Severity;
  /** The defect, in one line. */
  readonly summary: string;
  /** Why it matters. */
  readonly description: string;
  readonly remedy: string;
}

/**
 * Where a finding stands among those of its severity. `first`: data is about to be destroyed. `platform`: workloads run
 * on or through the object, as with a Node or a webhook. `last`: it does no harm to the cluster at present.
 */
export type Urgency = 'first' | 'platform' | 'normal' | 'last';

export interface Rule extends RuleInfo {
  /**
   * What its reports are about, if not a setting: an object that does not work, one that is being deleted, or one that
   * is absent. `doctor` uses this to tell when the fault began, and shows the log and the changes behind a failure.
   */
  readonly about?: 'failure' | 'deletion' | 'absence';
  /** Defaults to `normal`. */
  readonly urgency?: Urgency;
  /** The command that says more about the object of a report. Without one, `check` has all that is known. */
  readonly nextCommand?: 'explain' | 'tree' | 'trace' | 'timeline' | 'impact' | 'blame';
  /** Its findings in one file have one cause, so `doctor` shows them as one. `check` still points at each line. */
  readonly oneCausePerFile?: boolean;
  check(graph: Graph): Iterable<Report>;
}

/** One thing that a rule found. */
export interface Report {
  /** The cause, or what refers to it when the cause is absent. */
  readonly object: Resource | null;
  /** The offending field. */
  readonly path?: Path;
  /** For a fault that is in no object, or in another file. */
  readonly source?: Source;
  readonly message: string;
  /** The objects that it affects. The owners of these, and of the object, are added. */
  readonly related?: readonly Resource[];
  /** When it differs from the rule's. */
  readonly severity?: Severity;
  /** When there is something more exact to say than the rule's. */
  readonly remedy?: Remedy;
  /** Reports that share a cause become one finding, under the most harmful of them. */
  readonly cause?: string | readonly string[];
  /** It follows from another report of its cause, which then leads the finding. */
  readonly symptom?: boolean;
  /** It only sums up the other reports of its cause, so a baseline that holds one of those holds it too. */
  readonly summarizes?: boolean;
  /** When it differs from the rule's. */
  readonly urgency?: Urgency;
  /** When the fault began, in RFC 3339. */
  readonly since?: string;
  /** The input does not record when the fault began, so the time is an estimate. */
  readonly sinceEstimated?: boolean;
  /** Tells apart reports of one rule on one object, in words that survive moved lines. Defaults to the field. */
  readonly key?: string;
}
