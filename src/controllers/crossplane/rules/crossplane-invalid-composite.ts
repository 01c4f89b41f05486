import type { Rule } from '../../../graph/rule.js';
import { reportViolation, type Violation } from '../../../schema/admission.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { compositeManifests, isLegacy, isSelectionField } from '../composite-schema.js';
import type { Defined } from '../manifests.js';

const MAX_NAME_LENGTH = 63;

export const crossplaneInvalidComposite: Rule = {
  id: 'crossplane-invalid-composite',
  severity: 'error',
  summary: 'A composite or claim does not fit its XRD',
  description:
    "The API server refuses a version that is not served, a name over 63 characters, or a spec that breaks the XRD's schema. Crossplane's own fields in the wrong layout are unknown fields, which are refused or silently dropped.",
  remedy:
    "Correct the field. `compositionRef` and Crossplane's other fields go under `spec.crossplane`, except in claims and `LegacyCluster` composites.",
  *check({ index }) {
    for (const { object, violations: inSpec, ...defined } of compositeManifests(index)) {
      const violations: Violation[] = [];
      if (object.name.length > MAX_NAME_LENGTH && !isPlaceholder(object.name))
        violations.push({
          path: ['metadata', 'name'],
          type: 'invalid',
          problem: `has more than ${MAX_NAME_LENGTH} characters`,
        });
      for (const violation of [...violations, ...inSpec])
        yield reportViolation(object, violation, layoutHint(violation, defined) ?? ` (XRD ${defined.xrd.name})`);
    }
  },
};

function layoutHint({ type, path }: Violation, { xrd }: Defined): string | undefined {
  if (type !== 'unknown' || path.length !== 2) return undefined;
  if (isLegacy(xrd))
    return path[1] === 'crossplane' ? ': with a LegacyCluster XRD, its fields go directly under spec' : undefined;
  if (path[1] === 'writeConnectionSecretToRef') return ': only a LegacyCluster XRD has connection secrets';
  return isSelectionField(path[1]) ? ': it belongs under spec.crossplane' : undefined;
}
