// The findings of `check` that a change introduces or resolves. A finding that is on both sides is neither.
import type { Graph } from '../../graph/graph.js';
import { below, pathOf } from '../../manifests/file-tree.js';
import { formatPath } from '../../model/json.js';
import { groupBy } from '../../model/order.js';
import type { DiagnosticCode } from '../../model/snapshot.js';
import { SEVERITIES, severityOf, sourceOf } from '../check/findings.js';
import { type Raised } from '../check/raised.js';
import { raise, rulesOf } from '../check/index.js';
import type { Policy } from '../check/policy.js';
import { brokenBuild } from '../rules/broken-build.js';
import { unreadableInput } from '../rules/unreadable-input.js';
import type { Comparison } from './comparison.js';
import { isBlank, translatePath, type DiffInput } from './side.js';

/** A deployer cannot apply a manifest that one of these rules reports, so a new error blocks even without `--check`. */
const STOPS_DEPLOYER = new Set([unreadableInput.id, 'invalid-metadata']);

/** A deployer that waits for a missing one stops updating, but loses nothing. Without `--check` that is a warning. */
const STALLS_DEPLOYER = 'broken-dependency';

/** Mistakes in the text of a manifest, which a merge can repair. */
const REPAIRABLE = new Set<DiagnosticCode | undefined>([
  'incomplete-object',
  'invalid-syntax',
  'more-problems',
  'object-left-out',
  'unrendered-template',
]);

export interface CheckChanges {
  /** What the merge is blocked for whether or not the findings of `check` count. */
  readonly blocking: Raised[];
  readonly introduced: Raised[];
  /** Those of `introduced` that are reported as warnings when the findings of `check` do not count. */
  readonly warnings: Raised[];
  readonly resolved: Raised[];
}

export function compareFindings({ old, next, captured }: Comparison, policy: Policy): CheckChanges {
  const unusable = [old, next].filter((side) => side.live || isUnusable(side.graph)).map(({ graph }) => graph);
  const unreadable = [...unusable, ...(captured.graph ? [captured.graph] : [])]
    .filter((graph) => !isBlank(graph))
    .flatMap((graph) => raise(graph, [unreadableInput]));
  const findingsOf = ({ graph }: DiffInput): Raised[] => {
    const rules = rulesOf(graph.controllers).filter(
      (rule) => policy.rules?.[rule.id] !== 'off' && (rule !== unreadableInput || !unusable.includes(graph)),
    );
    return isBlank(graph) ? [] : raise(graph, rules);
  };
  // Most rules apply either to live objects or to manifests, so the findings of one say nothing about the other.
  const areComparable = old.live === next.live || isBlank(old.graph) || isBlank(next.graph);
  const isCompared = ({ rule }: Raised): boolean => areComparable || rule === unreadableInput;
  const { added, removed } = matchFindings(
    findingsOf(old).filter(isCompared),
    findingsOf(next).filter(isCompared),
    old,
    next,
  );
  const blocks = (raised: Raised): boolean => STOPS_DEPLOYER.has(raised.rule.id) && severityOf(raised) === 'error';
  // `Builds` reports the builds that the merge breaks, with the help of the old side.
  const isBrokenBuild = (raised: Raised): boolean => raised.rule === brokenBuild && severityOf(raised) === 'error';
  return {
    blocking: [...unreadable, ...added.filter(blocks)],
    introduced: added.filter((raised) => !blocks(raised) && !isBrokenBuild(raised)),
    warnings: added
      .filter((raised) => raised.rule.id === STALLS_DEPLOYER && severityOf(raised) !== 'note')
      .map((raised) => ({ ...raised, report: { ...raised.report, severity: 'warning' } })),
    resolved: removed.map((raised) => (old.live ? raised : relocate(raised, old, next))),
  };
}

/** Whether the input as a whole failed to load, as a damaged archive or the output of a failed command does. */
function isUnusable({ snapshot: { inputs, diagnostics } }: Graph): boolean {
  return diagnostics.some(
    ({ file, code, severity }) =>
      severity === 'error' && !REPAIRABLE.has(code) && (file === '<stdin>' || inputs.some(({ path }) => path === file)),
  );
}

/** Matches by object and file, then by object alone in case the file moved, then by file in case it was renamed. */
function matchFindings(
  before: readonly Raised[],
  after: readonly Raised[],
  old: DiffInput,
  next: DiffInput,
): { added: Raised[]; removed: Raised[] } {
  const [added, removed] = [new Set(after), new Set(before)];
  const passes: ((identity: Identity) => unknown[])[] = [
    ({ id, file }) => [id, file],
    ({ id }) => [id],
    ...(next.live ? [] : [({ type, file }: Identity) => [type, file], ({ type, name }: Identity) => [type, name]]),
  ];
  for (const select of passes) {
    const keyOf = (raised: Raised, side: DiffInput): string => {
      const identity = identify(raised, side);
      return JSON.stringify([raised.rule.id, identity.detail, ...select(identity)]);
    };
    const earlier = groupBy(removed, (raised) => keyOf(raised, old));
    for (const raised of added) {
      const alike = earlier.get(keyOf(raised, next));
      const match = alike?.pop();
      // A mistake that was harmless while nothing applied its manifest is new once something does.
      if (!match || (severityOf(raised) === 'error' && severityOf(match) !== 'error' && !next.live)) continue;
      removed.delete(match);
      // A finding that has become more severe counts as new.
      if (SEVERITIES.indexOf(severityOf(raised)) >= SEVERITIES.indexOf(severityOf(match))) added.delete(raised);
    }
  }
  return { added: [...added], removed: [...removed] };
}

interface Identity {
  readonly id?: string;
  readonly type?: string;
  readonly name?: string;
  readonly file: string;
  /** What tells the reports of one rule on one object apart. */
  readonly detail: string;
}

function identify(raised: Raised, { root, live }: DiffInput): Identity {
  const { object, key, path = [] } = raised.report;
  const file = live ? '' : below(root, pathOf(sourceOf(raised).file));
  const detail = key ?? formatPath(path.filter((step) => typeof step === 'string'));
  // A finding about a file has no object, and is recognised after a move by the file's own name.
  return {
    id: object?.id ?? file.slice(file.lastIndexOf('/') + 1),
    type: object?.type,
    name: object?.name ?? file,
    file,
    detail,
  };
}

/** Points a finding of the old side at the same file in the new one, which is the path that the reader knows. */
function relocate(raised: Raised, old: DiffInput, next: DiffInput): Raised {
  const { file, line } = sourceOf(raised);
  return { ...raised, report: { ...raised.report, source: { file: translatePath(pathOf(file), old, next), line } } };
}
