// Keeps stored baselines and waivers valid when a fault moves from one rule to another. No rule knows of this.
//
// They cannot simply be rewritten when the file is read. Only some findings of a rule move, so a renamed entry would also
// accept faults that its author never saw. They are therefore matched against each finding, under its earlier rule.
import { conditionOf } from '../../model/conditions.js';
import type { Report } from '../../graph/rule.js';
import type { Raised } from './findings.js';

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
