import { documents, live, MARK, testRule } from '../../../support/rule-tester.js';
import { atVersion, definition, marked, wiki } from './manifests.js';

const served = (version: string) =>
  `${live(definition())}status: {kind: TeamWiki, apiVersion: composition.krateo.io/${version}}\n`;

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
