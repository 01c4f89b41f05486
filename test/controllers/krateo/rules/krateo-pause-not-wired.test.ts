import { documents, MARK, testRule } from '../../../support/rule-tester.js';
import { PAUSED, chart, definition, marked } from './manifests.js';

const repo = (metadata: string, mark = '') =>
  `apiVersion: git.krateo.io/v1alpha1${mark}\nkind: Repo\nmetadata:\n  ${metadata}`;
const WIRED = repo(`name: a\n  annotations:\n    krateo.io/paused: "{{ ${PAUSED} }}"`);
const UNWIRED = 'This Repo keeps reconciling during a graceful pause: it has no templated krateo.io/paused';

testRule('krateo-pause-not-wired', {
  valid: {
    'a wired resource, and a kind that Krateo does not reconcile': chart(
      documents(WIRED, 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}'),
    ),
    'an annotation from a helper': {
      ...chart(repo('annotations: {{ include "pause" . }}')),
      'wiki/templates/_helpers.tpl': `{{ define "pause" }}{krateo.io/paused: "{{ ${PAUSED} }}"}{{ end }}`,
    },
    'a chart that is no Composition': chart(repo('name: a')),
  },
  invalid: {
    'one resource left out': { code: chart(documents(WIRED, repo('name: b', MARK))), errors: [`warning: ${UNWIRED}`] },
    'a pause of a chart that ignores it': {
      code: {
        ...chart(repo('name: a', MARK)),
        'docs.yaml': documents(definition(), marked("name: docs, annotations: {krateo.io/gracefully-paused: 'true'}")),
      },
      errors: [
        'warning: it will never pause: chart team-wiki does not read global.gracefullyPaused',
        `note: ${UNWIRED}`,
      ],
    },
  },
});
