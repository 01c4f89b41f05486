import { documents, live, testRule } from '../../../support/rule-tester.js';

const MARK = ' # <-';
const wiki = (metadata = 'name: docs', rest = 'spec: {}', mark = '') =>
  `apiVersion: composition.krateo.io/v1-2-0\nkind: TeamWiki\nmetadata: {namespace: portal, ${metadata}}${mark}\n${rest}\n`;
const marked = (metadata: string) => wiki(metadata, undefined, MARK);
const definition = (chart = '{url: oci://example.org/charts/team-wiki, version: 1.2.0}') =>
  `apiVersion: core.krateo.io/v1alpha1\nkind: CompositionDefinition\nmetadata: {name: wiki, namespace: portal}\nspec:\n  chart: ${chart}\n`;
const CHART = 'name: team-wiki\nversion: 1.2.0\n';
const chart = (template: string) => ({ 'wiki/Chart.yaml': CHART, 'wiki/templates/repo.yaml': `${template}\n` });

testRule('krateo-invalid-definition', {
  valid: {
    'a version of 20 characters': definition(
      '{url: https://charts.example.org, repo: wiki, version: 2.0.0-rc.1.build.123}',
    ),
  },
  invalid: {
    'a long version and no address': {
      code: definition(`{repo: wiki, version: 2.0.0-rc.1.build.1234}${MARK}${MARK}`),
      errors: ['error: spec.chart.version must not have more than 20 characters', 'error: spec.chart.url is required'],
    },
  },
});

const withSchema = (schema: string) => ({
  'definition.yaml': definition(),
  'wiki/Chart.yaml': CHART,
  'wiki/values.schema.json': `${schema}\n`,
});
const FORBIDS = ['error: The values schema of chart team-wiki forbids the global values that Krateo adds'];

testRule('krateo-invalid-chart', {
  valid: {
    'a closed schema with an open global': withSchema(
      '{"additionalProperties": false, "properties": {"global": {"type": "object"}}}',
    ),
    'a chart that no definition names': {
      'definition.yaml': definition(),
      'other/Chart.yaml': 'name: other\nversion: 1.2.0\n',
    },
  },
  invalid: {
    'no schema': {
      code: { 'definition.yaml': definition(), 'wiki/Chart.yaml': CHART.replace('\n', `${MARK}\n`) },
      errors: ['error: Chart team-wiki has no values.schema.json, so Krateo can make no CRD for it'],
    },
    'a closed schema': { code: withSchema(`{\n  "additionalProperties": false${MARK}\n}`), errors: FORBIDS },
    'a boolean pause': {
      code: withSchema(
        `{"properties": {"global": {"properties": {\n  "gracefullyPaused": {"type": "boolean"}${MARK}\n}}}}`,
      ),
      errors: FORBIDS,
    },
  },
});

const served = (version: string) =>
  `${live(definition())}status: {kind: TeamWiki, apiVersion: composition.krateo.io/${version}}\n`;
const atVersion = wiki().replace('v1-2-0', `v1-2-0${MARK}`);

testRule('krateo-unknown-kind', {
  valid: {
    'a kind and version read from an archive name': documents(
      definition('{url: https://example.org/team-wiki-1.2.0.tgz}'),
      wiki(),
    ),
    'manifests without definitions': wiki(),
    'a definition that follows the newest version': documents(
      definition('{url: https://charts.example.org, repo: team-wiki}'),
      wiki(),
    ),
    'an upgrade of the definition in the same change': {
      code: documents(definition(), wiki()),
      cluster: served('v1-1-0'),
    },
  },
  invalid: {
    'another version, guessed': {
      code: documents(definition().replace('1.2.0', '1.3.0'), atVersion),
      errors: ['warning: its version is v1-2-0, but TeamWiki is defined at v1-3-0'],
    },
    'another version, proven': {
      code: atVersion,
      cluster: served('v1-3-0'),
      errors: ['error: its version is v1-2-0, but TeamWiki is defined at v1-3-0'],
    },
    'another kind': {
      code: documents(definition(), wiki().replace('TeamWiki', `Wiki${MARK}`)),
      errors: ['warning: no CompositionDefinition in the input serves the kind Wiki'],
    },
    "the chart's version as the label": {
      code: marked('name: docs, labels: {krateo.io/composition-version: 1.2.0}'),
      errors: [
        'warning: its version label is 1.2.0 and its API version v1-2-0: only a controller for 1.2.0 would reconcile it',
      ],
    },
  },
});

testRule('krateo-unusable-values', {
  valid: {
    'an empty spec': wiki(),
    'both on 0.20.3': {
      code: documents(wiki('name: a', ''), wiki('name: b', 'spec: {global: {a: b}}')),
      versions: { krateo: '0.20.3' },
    },
  },
  invalid: {
    'global values': {
      code: wiki(undefined, `spec: {global: {domain: example.org}}${MARK}`),
      errors: ['warning: spec.global is discarded by Krateo 1.0.0 and later'],
    },
    'no spec on 1.0.0': {
      code: atVersion.replace('spec: {}', ''),
      versions: { krateo: '1.0.0' },
      errors: ['error: it has no spec, so Krateo 1.0.0 and later cannot build its values'],
    },
  },
});

const LONG = `name: ${'handbook-'.repeat(4)}for-sales`;
const releasing = (name: string, release: string) => `name: ${name}, labels: {krateo.io/release-name: ${release}}`;

testRule('krateo-invalid-release-name', {
  valid: {
    'a long name with a short release name': wiki(`${LONG}, labels: {krateo.io/release-name: handbook}`),
    '44 characters': wiki(LONG.slice(0, -1)),
    '45 characters before 0.20.0': { code: wiki(LONG), versions: { krateo: '0.19.8' } },
  },
  invalid: {
    '45 characters': {
      code: marked(LONG),
      errors: ['error: the name has 45 characters, and its Helm release leaves room for 44'],
    },
    'a preset name that Helm refuses': {
      code: marked(releasing('docs', 'Team_Wiki')),
      errors: ['error: a release name may have only lower-case letters, digits, - and dots'],
    },
  },
});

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

testRule('krateo-unknown-policy', {
  valid: {
    'known values': wiki(
      'name: docs, annotations: {krateo.io/deletion-policy: orphan, krateo.io/management-policy: observe-delete}',
    ),
  },
  invalid: {
    'a capital': {
      code: marked('name: docs, annotations: {krateo.io/deletion-policy: Delete}'),
      errors: [
        'warning: krateo.io/deletion-policy is not one of delete, orphan, so a deletion would leave everything behind',
      ],
    },
    'a label': {
      code: marked('name: docs, labels: {krateo.io/deletion-policy: orphan}'),
      errors: ['warning: krateo.io/deletion-policy is a label, and Krateo reads only the annotation'],
    },
  },
});

const PAUSED = '.Values.global.gracefullyPaused';
const IF = 'is tested with if, where the string "false" counts as true';
const truthy = (template: string, problem = IF) => ({
  code: chart(template + MARK),
  errors: [`error: The value global.gracefullyPaused ${problem}`],
});

testRule('krateo-truthy-pause', {
  valid: {
    'a comparison with the string': chart(`replicas: {{ if eq (toString ${PAUSED}) "true" }}0{{ else }}1{{ end }}`),
    "the documentation's annotation": chart(`paused: "{{ default false (and .Values.global ${PAUSED}) }}"`),
    'a guard before the comparison': chart(`{{ if and ${PAUSED} (eq ${PAUSED} "true") }}a{{ end }}`),
    'a piped comparison': chart(`{{ if ${PAUSED} | default "false" | eq "true" }}a{{ end }}`),
    'with, to print it': chart(`{{ with ${PAUSED} }}paused: {{ quote . }}{{ end }}`),
    "the chart's own value, and a comment": chart(`{{ if .Values.gracefullyPaused }}a{{ end }}{{/* if ${PAUSED} */}}`),
  },
  invalid: {
    'a plain if': truthy(`replicas: {{ if ${PAUSED} }}0{{ else }}1{{ end }}`),
    'a guarded if': truthy(`{{- if and .Values.global $${PAUSED} }}a{{ end }}`),
    'a variable with a default': truthy(
      `{{ $paused := ${PAUSED} | default false }}\n{{ if .a }}{{ else if $paused }}a{{ end }}`,
    ),
    'a lookup': truthy('{{ if dig "global" "gracefullyPaused" false .Values.AsMap }}a{{ end }}'),
    'a field of a result': truthy('{{ if (.Values.global).gracefullyPaused }}a{{ end }}'),
    not: truthy(`{{ if not ${PAUSED} }}a{{ end }}`, 'is passed to not, which needs a boolean'),
    'a comparison with a boolean': truthy(
      `{{ if eq ${PAUSED} true }}a{{ end }}`,
      'is compared with a boolean, which fails since it is a string',
    ),
  },
});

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
