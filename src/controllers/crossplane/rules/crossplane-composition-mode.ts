import type { Resource } from '../../../graph/resource.js';
import type { Rule } from '../../../graph/rule.js';
import { reportViolation } from '../../../schema/admission.js';
import { getField, getList, getString } from '../../../model/json.js';
import { readMajorVersion, manifestsOf } from '../manifests.js';
import { COMPOSITION } from '../names.js';

type RefusedField = readonly [field: string, problem: string];

const ONLY_IN_1 = ['resources', 'patchSets', 'environment', 'publishConnectionDetailsWithStoreConfigRef'];

export const crossplaneCompositionMode: Rule = {
  id: 'crossplane-composition-mode',
  severity: 'error',
  summary: "A Composition's mode does not suit its content, or the Crossplane version",
  description:
    'Crossplane 1 defaults to the mode `Resources`, which needs `spec.resources`. Crossplane 2 has only `Pipeline`, and refuses native resources and patch sets. While the version is unknown, what only one of them refuses is a warning.',
  remedy: 'Set `mode: Pipeline` with at least one step, and move native resources into function-patch-and-transform.',
  *check({ index }) {
    for (const object of manifestsOf(COMPOSITION, index)) {
      const [inOne, inTwo] = [refusedByOne(object), refusedByTwo(object)];
      const major = readMajorVersion(index);
      const found = major === undefined ? (inTwo ?? inOne) : [inOne, inTwo][major - 1];
      if (!found) continue;
      const report = reportViolation(object, { path: ['spec', found[0]], problem: found[1], type: 'invalid' });
      yield { ...report, severity: major !== undefined || (inOne && inTwo) ? 'error' : 'warning' };
    }
  },
};

function isEmpty({ body }: Resource, key: string): boolean {
  return getList(body, 'spec', key).length === 0;
}

const NO_STEP: RefusedField = ['pipeline', 'must have at least one step'];

function refusedByOne(object: Resource): RefusedField | undefined {
  const mode = getString(object.body, 'spec', 'mode');
  if (mode === 'Pipeline') return isEmpty(object, 'pipeline') ? NO_STEP : undefined;
  if (!isEmpty(object, 'resources') || (mode ?? 'Resources') !== 'Resources') return undefined;
  return mode === undefined
    ? ['mode', 'is not set, so Crossplane 1 takes it for Resources and finds none']
    : ['resources', 'must not be empty in the mode Resources'];
}

function refusedByTwo(object: Resource): RefusedField | undefined {
  if (getString(object.body, 'spec', 'mode') === 'Resources')
    return ['mode', 'is Resources, which Crossplane 2 refuses'];
  const gone = ONLY_IN_1.find((key) => getField(object.body, 'spec', key));
  if (gone !== undefined) return [gone, 'is a field that Crossplane 2 refuses'];
  return isEmpty(object, 'pipeline') ? NO_STEP : undefined;
}
