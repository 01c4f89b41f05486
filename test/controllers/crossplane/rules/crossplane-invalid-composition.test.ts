import { testRule } from '../../../support/rule-tester.js';
import { composition, patchAndTransform } from './manifests.js';

const steps = (...entries: string[]) => composition(['mode: Pipeline\npipeline:', ...entries].join('\n  - '));
const step = (name: string, more = '') => `{step: ${name}, functionRef: {name: function-render}${more}}`;
const SECRET = '{name: cloud, source: Secret, secretRef: {name: a, namespace: b}}';

testRule('crossplane-invalid-composition', {
  valid: {
    'one function and one credential name in two steps': steps(
      step('a', `, credentials: [${SECRET}]`),
      step('b', `, credentials: [${SECRET}]`),
    ),
    'native resources of which none is named': composition('resources: [{base: {}}, {base: {}}]'),
    'a declared patch set': patchAndTransform(
      'patchSets: [{name: tags}]\nresources: [{name: a, patches: [{type: PatchSet, patchSetName: tags}]}]',
    ),
  },
  invalid: {
    'a repeated step': {
      code: steps(step('a'), `${step('a')} # <-`),
      errors: ['error: spec.pipeline[1] repeats the step of an earlier item'],
    },
    'a step without a function': {
      code: steps('{step: a} # <-'),
      errors: ['error: spec.pipeline[0].functionRef is required'],
    },
    'a repeated credential': {
      code: steps(`${step('a', `, credentials: [${SECRET}, ${SECRET}]`)} # <-`),
      errors: ['error: spec.pipeline[0].credentials[1] repeats the name of an earlier item'],
    },
    'credentials without a Secret': {
      code: steps(`${step('a', ', credentials: [{name: a, source: Secret}, {name: b, source: None}]')} # <- # <-`),
      versions: { crossplane: '2.3.4' },
      errors: [
        'error: spec.pipeline[0].credentials[0].secretRef is required for a Secret source',
        'error: spec.pipeline[0].credentials[1].source is None, which Crossplane 2 refuses',
      ],
    },
    'a hundred steps': {
      code: steps(...Array.from({ length: 100 }, (_, position) => step(`s${position}`))).replace(
        'pipeline:',
        'pipeline: # <-',
      ),
      errors: ['warning: spec.pipeline has 100 steps, and Crossplane 2 allows 99'],
    },
    'repeated and missing native names': {
      code: composition('resources:\n  - {name: a}\n  - {name: a} # <-\n  - {base: {}} # <-'),
      errors: [
        'error: spec.resources[1].name is used twice',
        'error: spec.resources[2].name is required, since other resources have names',
      ],
    },
    'nested and undeclared patch sets': {
      code: composition(
        'patchSets: [{name: a, patches: [{type: PatchSet, patchSetName: a}]}] # <-\nresources: [{patches: [{type: PatchSet, patchSetName: b}]}] # <-',
      ),
      errors: [
        'error: spec.patchSets[0].patches[0] uses a patch set inside a patch set',
        'error: spec.resources[0].patches[0].patchSetName names no declared patch set',
      ],
    },
  },
});
