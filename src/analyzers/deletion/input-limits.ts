// Adds what is wrong with the input as a whole to a simulated deletion. The report's page runs this too.
import { parseId, typeOf } from '../../model/id.js';
import { CRD } from '../../model/kind-table.js';
import type { Diagnostic } from '../../model/snapshot.js';
import type { Effect, Outcome, PossibleLoss } from './simulate.js';

export interface Impact extends Outcome {
  targets: string[];
}

export function toImpact(
  targets: string[],
  outcome: Outcome,
  doubts: readonly string[],
  diagnostics: readonly Diagnostic[],
): Impact {
  const { effects, deferred, later, unknown, caveats } = outcome;
  return {
    targets,
    effects,
    deferred,
    later,
    unknown: [...unknown, ...unreadableContents(diagnostics, effects)],
    caveats: [...doubts, ...caveats],
  };
}

/** A Namespace or a CRD takes all its objects with it, including any in a part of the capture that could not be read. */
function unreadableContents(diagnostics: readonly Diagnostic[], effects: readonly Effect[]): PossibleLoss[] {
  const unreadable = diagnostics.find(({ severity }) => severity === 'error');
  if (!unreadable) return [];
  return effects
    .filter(
      ({ id, effect }) => effect !== 'kept' && effect !== 'refused' && ['Namespace', CRD].includes(typeOf(parseId(id))),
    )
    .map(({ id }) => ({
      id,
      because: `part of the capture could not be read (${unreadable.file}:${unreadable.line}), and may hold more of its objects`,
      remedy: 'Repair that part, or capture the cluster again.',
    }));
}
