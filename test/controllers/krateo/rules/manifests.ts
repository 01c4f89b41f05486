import { MARK } from '../../../support/rule-tester.js';

export const wiki = (metadata = 'name: docs', rest = 'spec: {}', mark = '') =>
  `apiVersion: composition.krateo.io/v1-2-0\nkind: TeamWiki\nmetadata: {namespace: portal, ${metadata}}${mark}\n${rest}\n`;

export const marked = (metadata: string) => wiki(metadata, undefined, MARK);

export const definition = (chart = '{url: oci://example.org/charts/team-wiki, version: 1.2.0}') =>
  `apiVersion: core.krateo.io/v1alpha1\nkind: CompositionDefinition\nmetadata: {name: wiki, namespace: portal}\nspec:\n  chart: ${chart}\n`;

export const CHART = 'name: team-wiki\nversion: 1.2.0\n';

export const chart = (template: string) => ({ 'wiki/Chart.yaml': CHART, 'wiki/templates/repo.yaml': `${template}\n` });

export const atVersion = wiki().replace('v1-2-0', `v1-2-0${MARK}`);

export const releasing = (name: string, release: string) =>
  `name: ${name}, labels: {krateo.io/release-name: ${release}}`;

export const PAUSED = '.Values.global.gracefullyPaused';
