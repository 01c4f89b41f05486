import { documents, testRule } from '../../../support/rule-tester.js';
import { PIPELINE, composition, xrd } from './manifests.js';

const NATIVE = 'resources: [{name: a}]';

testRule('crossplane-composition-mode', {
  valid: {
    'the default mode beside a v2 XRD': documents(xrd(), composition(PIPELINE.replace('mode: Pipeline\n', ''))),
    'native resources on Crossplane 1': { code: composition(NATIVE), versions: { crossplane: '1.20.1' } },
  },
  invalid: {
    'native resources beside a v2 XRD': {
      code: documents(xrd(), composition(`mode: Resources # <-\n${NATIVE}`)),
      errors: ['error: spec.mode is Resources, which Crossplane 2 refuses'],
    },
    'native resources, with the version unknown': {
      code: composition(`${NATIVE} # <-`),
      errors: ['warning: spec.resources is a field that Crossplane 2 refuses'],
    },
    'an empty pipeline on any version': {
      code: composition('mode: Pipeline\npipeline: [] # <-'),
      errors: ['error: spec.pipeline must have at least one step'],
    },
    'the default mode on Crossplane 1': {
      code: composition(PIPELINE.replace('mode: Pipeline\n', '')).replace('spec:', 'spec: # <-'),
      versions: { crossplane: '1.20.1' },
      errors: ['error: spec.mode is not set, so Crossplane 1 takes it for Resources and finds none'],
    },
  },
});
