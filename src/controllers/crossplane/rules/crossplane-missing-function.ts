import type { Rule } from '../../../graph/rule.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { getList, getString } from '../../../model/json.js';
import { manifestsOf } from '../manifests.js';
import { COMPOSITION, FUNCTION } from '../names.js';

export const crossplaneMissingFunction: Rule = {
  id: 'crossplane-missing-function',
  severity: 'warning',
  summary: 'A pipeline step names a Function that is not installed',
  description:
    'The Composition is accepted, and every composite that uses it fails. It is not reported if the manifests declare no Function at all. It is an error when a `--cluster` capture shows that the Function is absent.',
  remedy: "Use the Function object's `metadata.name`, which need not be the name of its package, or install it.",
  *check({ index }) {
    const names = new Set(index.definitions(FUNCTION).map(({ name }) => name));
    // A Configuration that is yet to be installed may bring Functions with it.
    const proven =
      index.cluster?.collected(FUNCTION, '') && manifestsOf('Configuration.pkg.crossplane.io', index).length === 0;
    if (names.size === 0 && !proven) return;
    for (const object of manifestsOf(COMPOSITION, index)) {
      for (const [position, step] of getList(object.body, 'spec', 'pipeline').entries()) {
        const name = getString(step, 'functionRef', 'name');
        if (name === undefined || names.has(name) || isPlaceholder(name)) continue;
        yield {
          object,
          path: ['spec', 'pipeline', position, 'functionRef', 'name'],
          severity: proven ? 'error' : 'warning',
          message: `the Function ${name} is ${proven ? 'in neither the manifests nor the cluster' : 'not among those in the input'}`,
        };
      }
    }
  },
};
