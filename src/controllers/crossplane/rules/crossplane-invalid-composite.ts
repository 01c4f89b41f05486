import type { Rule } from '../../../graph/rule.js';
import { admit, isPlaceholder, reportViolation, type Violation } from '../../../schema/admission.js';
import { versionOf } from '../../../model/id.js';
import { getField, getBoolean, getList, getString } from '../../../model/json.js';
import { compositeSchema, isLegacy, isSelectionField } from '../composite-schema.js';
import { compositeManifests, majorVersion, type Defined } from '../manifests.js';

const LONGEST_NAME = 63;

export const crossplaneInvalidComposite: Rule = {
  id: 'crossplane-invalid-composite',
  severity: 'error',
  summary: 'A composite or claim does not fit its XRD',
  description:
    "The API server refuses a version that is not served, a name over 63 characters, or a spec that breaks the XRD's schema. Crossplane's own fields in the wrong layout are unknown fields, which are refused or silently dropped.",
  remedy:
    'Correct the field. `compositionRef` and its kin go under `spec.crossplane`, except in claims and `LegacyCluster` composites.',
  *check({ index }) {
    for (const { object, ...defined } of compositeManifests(index)) {
      const violations: Violation[] = [];
      if (object.name.length > LONGEST_NAME && !isPlaceholder(object.name))
        violations.push({
          path: ['metadata', 'name'],
          type: 'invalid',
          problem: `has more than ${LONGEST_NAME} characters`,
        });
      const name = versionOf(object.apiVersion);
      const version = getList(defined.xrd.body, 'spec', 'versions').find((each) => getString(each, 'name') === name);
      if (version === undefined || getBoolean(version, 'served') === false)
        violations.push({
          path: ['apiVersion'],
          type: 'invalid',
          problem: `has the version ${name}, which is not served`,
        });
      else if (getField(version, 'schema', 'openAPIV3Schema'))
        violations.push(...admit(compositeSchema(defined, version, majorVersion(index)), object.body).violations);
      for (const violation of violations)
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
