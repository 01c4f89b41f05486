// Keeps stored baselines and waivers valid when a fault moves from one rule to another, or its object gets another id.
// No rule knows of this.
//
// They cannot simply be rewritten when the file is read. Only some findings of a rule move, so a renamed entry would also
// accept faults that its author never saw. They are therefore matched against each finding, under its earlier rule.
import { conditionOf } from '../../model/conditions.js';
import type { Graph } from '../../graph/graph.js';
import type { Report } from '../../graph/rule.js';
import { formatId } from '../../model/id.js';
import { getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import type { Raised } from './raised.js';
import { fingerprintAs } from './fingerprint.js';

export interface MovedFinding {
  /** The rule that stored baselines and waivers name. */
  readonly from: string;
  readonly to: string;
  /** Whether this report is one of those that moved. */
  readonly covers: (report: Report) => boolean;
  /** A waiver for all objects does not carry over, because it would accept every loss to come. */
  readonly needsNamedObject?: boolean;
}

const MOVED: readonly MovedFinding[] = [
  {
    // An object that is not ready used to count as in progress, whatever the reason said.
    from: 'not-progressing',
    to: 'unhealthy',
    covers({ object, severity }) {
      const ready = object && (conditionOf(object, 'Ready') ?? conditionOf(object, 'Available'));
      return severity !== 'note' && ready != null && ready.status !== 'True';
    },
  },
  ...['merge-destroys-data', 'merge-risks-data'].map((to): MovedFinding => ({
    // A loss that only the manifests show used to count as unchecked.
    from: 'unchecked-deletion',
    to,
    covers: ({ related = [] }) => !related.some(({ live }) => live),
    needsNamedObject: true,
  })),
];

/** How an earlier release reported this finding, if it did so under another rule. */
export function findMove({ rule, report }: Raised): MovedFinding | undefined {
  return MOVED.find(({ to, covers }) => to === rule.id && covers(report));
}

/**
 * The ids that a manifest may have had before its deployer was followed. It then had no namespace or the default one,
 * unless it names its own. An id that some other object has now is that object's.
 */
export function earlierIdsOf({ rule, report: { object }, graph }: Raised): string[] {
  // A loss is accepted only for the very object that was named.
  if (/^(merge|unchecked)-/.test(rule.id)) return [];
  if (!object || object.live || getString(originalsIn(graph).get(object)?.body, 'metadata', 'namespace')) return [];
  return ['', 'default'].map((namespace) => formatId({ ...object, namespace })).filter((id) => !graph.index.get(id));
}

/** Its fingerprints from that time. It was also a single object then, where now each cluster has a copy. */
export function earlierFingerprintsOf(raised: Raised, file: string): string[] {
  const { rule, report, graph } = raised;
  if (!report.object || report.object.live) return [];
  const { id, source } = report.object;
  const hasOneFile = graph.index.copiesOf(id).every((copy) => copy.source.file === source.file);
  return [id, ...earlierIdsOf(raised)].flatMap((each) =>
    (hasOneFile ? [file, ''] : [file]).map((place) => fingerprintAs(report, rule.id, each, place)),
  );
}

const originalsIn = memoized(
  ({ index }: Graph) => new Map(index.repository?.placements.map(({ object, original }) => [object, original])),
);
