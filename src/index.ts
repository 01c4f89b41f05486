// The library. `open` is the way in. The functions after it are its parts, for programs that need to run them apart.
export { open, type OpenOptions } from './library/open.js';
export type { ObjectQuery, OwnerGraph } from './library/owner-graph.js';
export { askEachCluster, type Answers, type ClusterAnswer } from './library/fleet.js';
export { postmortem, type PostmortemInputs, type PostmortemOptions } from './library/postmortem.js';
export type { Incident, Postmortem } from './analyzers/postmortem/answer.js';
export { restore, type RestoreOptions } from './library/restore.js';
export type { Restore } from './analyzers/restore/answer.js';
export { mayLoseData } from './analyzers/deletion/simulate.js';
export { Failure } from './model/failure.js';

export { load, loadText, type LoadOptions } from './loaders/load.js';
export { buildGraph, type BuildOptions } from './controllers/index.js';
export {
  blameOf,
  check,
  diagnose,
  diff,
  explain,
  impactOf,
  mapOf,
  timelineOf,
  traceOf,
  treeOf,
} from './library/answers.js';
export { MixedClustersError } from './model/mixed-clusters.js';
export { findObject, LookupError } from './analyzers/objects/find.js';

export type { Blame, BlamedField } from './analyzers/history/blame.js';
export { baselineOf, type Baseline, type Policy, type Verdict, type Waiver } from './analyzers/check/policy.js';
export type { DeletionRequest, Impact } from './analyzers/deletion/impact.js';
export type { Change, Diff, DiffOptions } from './analyzers/diff/index.js';
export type { Protection, Risk, Risks } from './analyzers/risks/answer.js';
export type { Diagnosis } from './analyzers/diagnosis/doctor.js';
export type { Explanation } from './analyzers/objects/explain.js';
export type { MapOptions, OwnershipMap } from './analyzers/ownership/map.js';
export type { Timeline, TimelineOptions } from './analyzers/history/timeline.js';
export type { TimelineEvent } from './analyzers/history/timeline-event.js';
export type { Trace } from './analyzers/ownership/trace.js';
export type { Tree, TreeNode, TreeOptions } from './analyzers/ownership/tree.js';
export { allRules, readBaseline, readConfig, type Config } from './library/stored.js';
export { parseSelector } from './model/selector.js';
export { renderReport, type ReportOptions } from './reporters/html/index.js';
export { toSarif, type SarifOptions } from './reporters/sarif.js';

export type { Finding } from './analyzers/check/findings.js';
export type { Effect } from './analyzers/deletion/simulate.js';
export type { Drift } from './analyzers/history/drift.js';
export type { Entry, Owner } from './analyzers/objects/entry.js';
export type { Mutation } from './analyzers/history/mutation.js';
export type { CustomOwner } from './controllers/operators/shorthand.js';
export type { Evidence } from './model/evidence.js';
export type { Graph } from './graph/graph.js';
export type { Resource } from './graph/resource.js';
export type { RuleInfo, Severity } from './graph/rule.js';
export type { Diagnostic, Snapshot } from './model/snapshot.js';
export type { Log } from './analyzers/objects/logs.js';
export type { RecentChange } from './analyzers/history/recent-changes.js';
export type { GetOptions } from './library/get.js';
export type { LogOptions } from './library/logs.js';
export type { RedactionSummary } from './library/redact.js';
export { diffRevision, type RevisionDiff, type RevisionOptions } from './library/revision/index.js';
export type { HealthChange, ValueChange } from './analyzers/diff/index.js';
export { listOperators, readOperators } from './library/operators.js';
export type { OperatorDefinition } from './controllers/operators/definition.js';
export type { ConfigFile } from './library/stored.js';
export type { OperatorInfo } from './reporters/operators.js';
