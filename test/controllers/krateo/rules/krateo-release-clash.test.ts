import { documents, testRule } from '../../../support/rule-tester.js';
import { marked, releasing, wiki } from './manifests.js';

const TWO_KINDS = documents(wiki().replace('TeamWiki', 'Board'), wiki());

testRule('krateo-release-clash', {
  valid: {
    'one name in two namespaces': documents(wiki(), wiki().replace('portal', 'people')),
    'one name in two kinds from 0.20.0': { code: TWO_KINDS, versions: { krateo: '0.20.0' } },
  },
  invalid: {
    'one preset name': {
      code: documents(wiki(releasing('a', 'wiki')), marked(releasing('b', 'wiki'))),
      errors: ['error: it shares the Helm release wiki with TeamWiki portal/a'],
    },
    'one preset name in two namespaces': {
      code: documents(marked(releasing('a', 'wiki')), wiki(releasing('a', 'wiki')).replace('portal', 'sales')),
      errors: ['warning: it shares the release name wiki, and so a ClusterRole, with TeamWiki sales/a'],
    },
    'one name in two kinds, with the version unknown': {
      code: documents(wiki().replace('TeamWiki', 'Board'), marked('name: docs')),
      errors: ['warning: before Krateo 0.20.0 it shares the Helm release docs with Board portal/docs'],
    },
  },
});
