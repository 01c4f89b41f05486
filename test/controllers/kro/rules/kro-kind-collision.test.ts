import { documents, live, testRule } from '../../../support/rule-tester.js';
import { FIELDS, definition, withValue } from './manifests.js';

const marked = (manifest: string) => manifest.replace('kind: Site', 'kind: Site # <-');
const active = (manifest: string) => `${live(manifest)}status: {state: Active}\n`;

testRule('kro-kind-collision', {
  valid: {
    'one kind in two groups': documents(definition(), definition(undefined, 'group: next.example.org', 'site-next')),
    'an update of the definition that is served': { code: withValue('new'), cluster: active(definition()) },
  },
  invalid: {
    'two definitions': {
      code: documents(definition(), marked(definition(undefined, FIELDS, 'site-next'))),
      errors: ['error: Site.kro.run is also defined by ResourceGraphDefinition site'],
    },
    'two in folders that need not be applied together': {
      code: { 'a/site.yaml': definition(), 'b/site.yaml': marked(definition(undefined, FIELDS, 'site-next')) },
      errors: ['warning: Site.kro.run is also defined by ResourceGraphDefinition site'],
    },
    'a renamed definition, whose CRD stays with the old name': {
      code: marked(definition(undefined, FIELDS, 'a-site')),
      cluster: active(definition()),
      errors: ['error: Site.kro.run is also defined by ResourceGraphDefinition site'],
    },
  },
});
