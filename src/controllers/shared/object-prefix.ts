import { causes } from '../../graph/causes.js';
import type { Rule } from '../../graph/rule.js';
import { capitalized, nameOf } from '../../model/words.js';

const LONGEST = 500;

/**
 * A static rule reports a clause about a field. This makes it a sentence that names its object and holds no known
 * secret, and says it once however many overlays place the manifest.
 */
export function withObjectPrefix(rule: Rule): Rule {
  return {
    ...rule,
    *check(graph) {
      const said = new Set<string>();
      for (const report of rule.check(graph)) {
        const { object, source = object?.source, path } = report;
        const clause = graph.quote(report.message, LONGEST);
        const message = object ? `${nameOf(object)}: ${clause}.` : `${capitalized(clause)}.`;
        const identity = JSON.stringify([object?.id, source, path, message]);
        if (said.has(identity)) continue;
        said.add(identity);
        // The fault in a live definition is why it is unhealthy, so the two are one finding.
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
