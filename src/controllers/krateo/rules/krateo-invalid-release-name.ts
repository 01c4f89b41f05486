import type { Rule } from '../../../graph/rule.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { compositionManifests, isAtLeastVersion } from '../manifests.js';
import { RELEASE_NAME } from '../names.js';

const MAX_LENGTH = 53;
const SUFFIX = '-12345678'.length;

export const krateoInvalidReleaseName: Rule = {
  id: 'krateo-invalid-release-name',
  severity: 'error',
  summary: "A Composition's Helm release would have a name that Helm refuses",
  description:
    "Helm allows 53 lower-case characters. From 0.20.0 Krateo adds 9 to the Composition's name, so one over 44 is accepted and never installed.",
  remedy: 'Shorten the name, or set the label `krateo.io/release-name` to a valid release name.',
  *check({ index }) {
    for (const object of compositionManifests(index)) {
      const preset = object.labels[RELEASE_NAME];
      const name = preset ?? object.name;
      if (isPlaceholder(name) || (preset === undefined && index.cluster?.get(object.id)?.labels[RELEASE_NAME]))
        continue;
      const path = preset === undefined ? ['metadata', 'name'] : ['metadata', 'labels', RELEASE_NAME];
      const most =
        preset === undefined && isAtLeastVersion(index, '0.20.0') !== false ? MAX_LENGTH - SUFFIX : MAX_LENGTH;
      if (name.length > most)
        yield {
          object,
          path,
          message: `the name has ${name.length} characters, and its Helm release leaves room for ${most}`,
        };
      else if (preset !== undefined && !/^[a-z0-9.-]*$/.test(preset))
        yield { object, path, message: 'a release name may have only lower-case letters, digits, - and dots' };
    }
  },
};
