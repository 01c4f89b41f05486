import type { Rule } from '../../../graph/rule.js';
import { getField, getRecord } from '../../../model/json.js';
import { compositionManifests, isAtLeastVersion } from '../manifests.js';

export const krateoUnusableValues: Rule = {
  id: 'krateo-unusable-values',
  severity: 'warning',
  summary: 'A Composition has no spec, or sets global values',
  description:
    'From 1.0.0 the controller fails on a Composition without `spec`, which is an error when that version is known, and it replaces `spec.global` with its own values. Both work up to 0.20.3.',
  remedy: 'Write `spec: {}` for a Composition with no values, and move your own values out of `global`.',
  *check({ index }) {
    const affected = isAtLeastVersion(index, '1.0.0');
    for (const object of affected === false ? [] : compositionManifests(index)) {
      if (!getField(object.body, 'spec'))
        yield {
          object,
          path: ['spec'],
          severity: affected ? 'error' : 'warning',
          message: 'it has no spec, so Krateo 1.0.0 and later cannot build its values',
        };
      else if (Object.keys(getRecord(object.body, 'spec', 'global')).length > 0)
        yield { object, path: ['spec', 'global'], message: 'spec.global is discarded by Krateo 1.0.0 and later' };
    }
  },
};
