import { causes } from '../../graph/causes.js';
import type { Rule } from '../../graph/rule.js';
import { capitalized, nameOf } from '../../model/words.js';

const MAX_MESSAGE_LENGTH = 500;

/**
 * Rules that check manifests report a clause, such as `spec.size must be a number`. This turns it into a sentence
 * that names the object, masks known secrets, and reports it once even if several overlays include the manifest.
 *
 * A report about a file has no object. Its clause must start with a fixed word, because it is capitalised. With no
 * `key`, the clause also identifies the finding in baselines, so give it a `key` before you reword it.
 */
export function withObjectPrefix(rule: Rule): Rule {
  return {
    ...rule,
    *check(graph) {
      const seen = new Set<string>();
      for (const report of rule.check(graph)) {
        const { object, source = object?.source, path } = report;
        const clause = graph.quote(report.message, MAX_MESSAGE_LENGTH);
        const message = object ? `${nameOf(object)}: ${clause}.` : `${capitalized(clause)}.`;
        const identity = JSON.stringify([object?.id, source, path, message]);
        if (seen.has(identity)) continue;
        seen.add(identity);
        // A mistake in a live definition is the reason that it is unhealthy, so the two reports become one finding.
        const failing =
          object?.live &&
          (report.severity ?? rule.severity) === 'error' &&
          graph.healthOf(object).status === 'degraded';
        const cause = failing ? causes.health(object) : report.cause;
        yield { ...report, message, cause, key: report.key ?? (object ? undefined : clause) };
      }
    },
  };
}
