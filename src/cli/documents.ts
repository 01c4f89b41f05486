// The JSON that each command prints. `npm run generate` makes the published schemas and their reference from these.
import type { OperatorList } from '../reporters/operators.js';
import type { Diff } from '../analyzers/diff/index.js';
import type { FleetDiagnosis, FleetMap, FleetRisks, FleetVerdict } from '../library/fleet.js';
import type { RedactionSummary } from '../library/redact.js';
import type { Log } from '../analyzers/objects/logs.js';
import type { Blame } from '../analyzers/history/blame.js';
import type { Verdict } from '../analyzers/check/policy.js';
import type { Impact } from '../analyzers/deletion/impact.js';
import type { Diagnosis } from '../analyzers/diagnosis/doctor.js';
import type { Explanation } from '../analyzers/objects/explain.js';
import type { OwnershipMap } from '../analyzers/ownership/map.js';
import type { Timeline } from '../analyzers/history/timeline.js';
import type { Trace } from '../analyzers/ownership/trace.js';
import type { Tree } from '../analyzers/ownership/tree.js';
import type { Postmortem } from '../analyzers/postmortem/answer.js';
import type { Restore } from '../analyzers/restore/answer.js';
import type { Risks } from '../analyzers/risks/answer.js';
import type { RuleInfo } from '../graph/rule.js';
import type { Envelope } from '../reporters/json.js';

export type { Baseline } from '../analyzers/check/policy.js';

export interface DoctorDocument extends Envelope, Diagnosis {}
export interface MapDocument extends Envelope, OwnershipMap {}
export interface ExplainDocument extends Envelope, Explanation {}
export interface TraceDocument extends Envelope, Trace {}
export interface TreeDocument extends Envelope, Tree {}
export interface BlameDocument extends Envelope, Blame {}
export interface TimelineDocument extends Envelope, Timeline {}
export interface ImpactDocument extends Envelope, Impact {}
export interface PostmortemDocument extends Envelope, Postmortem {}
export interface RestoreDocument extends Envelope, Restore {}
export interface RisksDocument extends Envelope, Risks {}
export interface CheckDocument extends Envelope, Verdict {}
export interface DiffDocument extends Envelope, Diff {}
export interface OperatorsDocument extends Envelope, OperatorList {}
export interface LogsDocument extends Envelope, Log {}
export interface LogsAllContainersDocument extends Envelope {
  logs: Log[];
}
export interface RedactDocument extends Envelope, RedactionSummary {}
export interface DoctorFleetDocument extends Envelope, FleetDiagnosis {}
export interface MapFleetDocument extends Envelope, FleetMap {}
export interface RisksFleetDocument extends Envelope, FleetRisks {}
export interface CheckFleetDocument extends Envelope, FleetVerdict {}
export interface RulesDocument extends Envelope {
  rules: RuleInfo[];
}
