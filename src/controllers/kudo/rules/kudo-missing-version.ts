import type { Rule } from '../../../graph/rule.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { getString } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { kudoObjects } from '../packages.js';
import { findKudo, versionNamedBy } from '../instance-manifests.js';

export const kudoMissingVersion: Rule = {
  id: 'kudo-missing-version',
  severity: 'warning',
  summary: 'An Instance names an OperatorVersion that is not there',
  description:
    'The webhook refuses such an Instance. Manifests may leave their OperatorVersions out, so this is reported only when they hold another version of the operator, or this one in another namespace. It is an error when a `--cluster` capture lacks it too.',
  remedy: "Correct `spec.operatorVersion`. Without a `namespace`, KUDO looks in the Instance's namespace.",
  *check({ index }) {
    for (const object of kudoObjects('Instance', index)) {
      const ref = object.live ? undefined : versionNamedBy(object);
      if (!ref || isPlaceholder(ref.name) || findKudo('OperatorVersion', ref.namespace, ref.name, object, index))
        continue;
      const type = `OperatorVersion.${object.group}`;
      const proven = index.cluster?.collected(type, ref.namespace) !== undefined;
      const near = index
        .definitions(type)
        .find(
          ({ name, body }) =>
            name === ref.name || ref.name.startsWith(`${getString(body, 'spec', 'operator', 'name') ?? name}-`),
        );
      if (!proven && !near) continue;
      const wanted = nameOf({ ...ref, group: object.group, kind: 'OperatorVersion' });
      yield {
        object,
        path: ['spec', 'operatorVersion', 'name'],
        severity: proven ? 'error' : 'warning',
        message: `${wanted} is not in the input${near ? `, though ${nameOf(near)} is` : ''}`,
      };
    }
  },
};
