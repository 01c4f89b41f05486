import type { Rule } from '../../../graph/rule.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { isWithinDomain, parseType } from '../../../model/id.js';

const POLICIES = new Map([
  ['krateo.io/deletion-policy', ['delete', 'orphan']],
  ['krateo.io/management-policy', ['default', 'observe-create-update', 'observe-delete', 'observe']],
]);

export const krateoUnknownPolicy: Rule = {
  id: 'krateo-unknown-policy',
  severity: 'warning',
  summary: 'A Krateo policy has a value that Krateo does not know, or is a label',
  description:
    'Values are case-sensitive. With an unknown one, deleting the object skips the uninstall and leaves its release and children behind. As a label, a policy does nothing, so `orphan` protects nothing.',
  remedy: 'Use an annotation with one of the listed values, in lower case.',
  *check({ index }) {
    const types = index.types.filter((type) => isWithinDomain(parseType(type).group, 'krateo.io'));
    for (const object of types.flatMap((type) => index.ofType(type))) {
      for (const [key, known] of POLICIES) {
        const value = object.annotations[key];
        if (value === undefined && key in object.labels)
          yield {
            object,
            path: ['metadata', 'labels', key],
            message: `${key} is a label, and Krateo reads only the annotation`,
          };
        if (!value || known.includes(value) || isPlaceholder(value)) continue;
        const message = `${key} is not one of ${known.join(', ')}, so a deletion would leave everything behind`;
        yield { object, path: ['metadata', 'annotations', key], message };
      }
    }
  },
};
