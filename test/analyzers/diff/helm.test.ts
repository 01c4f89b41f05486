// Rendered output of a chart, followed into a capture.
import { stringify } from 'yaml';
import { describe, expect, test } from 'vitest';
import { configMap, manifest } from '../../manifests/support.js';
import { diffFiles, stored } from './support.js';

const inRelease = (object: object, name = 'web') =>
  stored(object, {
    labels: { 'app.kubernetes.io/managed-by': 'Helm' },
    annotations: { 'meta.helm.sh/release-name': name, 'meta.helm.sh/release-namespace': 'web' },
  });
const rendered = (...objects: object[]) => ({
  'all.yaml': objects.map((object) => `---\n# Source: web/templates/all.yaml\n${stringify(object)}`).join(''),
});
const settings = configMap('web/settings');

describe('an object that the chart adds', () => {
  const flags = configMap('web/flags');
  const REFUSED = ['error refused-update ConfigMap/web/flags'];

  test.each<[string, object[], string[]]>([
    ['is refused if it exists without the marks of the release', [inRelease(settings), flags], REFUSED],
    ['is refused if another release has it', [inRelease(settings), inRelease(flags, 'wiki')], REFUSED],
    ['is adopted if it has the marks', [inRelease(settings), inRelease(flags)], []],
    ['is created if it does not exist', [inRelease(settings)], []],
    ['is updated if the output is applied without Helm', [settings, flags], []],
  ])('%s', async (_, live, expected) => {
    expect((await diffFiles(rendered(settings), rendered(settings, flags), live)).found).toEqual(expected);
  });
});

describe('a CRD that the chart drops', () => {
  const crd = manifest('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'sites.example.org', {
    spec: { group: 'example.org', names: { kind: 'Site', plural: 'sites' }, scope: 'Namespaced' },
  });
  const site = manifest('example.org/v1', 'Site', 'shop/main');
  const live = [inRelease(settings), inRelease(crd)];

  test('is a loss while it is in use', async () => {
    const { findings } = await diffFiles(rendered(settings, crd), rendered(settings), [...live, site]);
    expect(findings).toMatchObject([
      { rule: 'merge-destroys-data', related: expect.arrayContaining(['Site.example.org/shop/main']) },
    ]);
  });

  test('is not a loss if the same merge removes its only object', async () => {
    const { found } = await diffFiles(rendered(settings, crd, site), rendered(settings), [...live, inRelease(site)]);
    expect(found).toEqual([]);
  });
});
