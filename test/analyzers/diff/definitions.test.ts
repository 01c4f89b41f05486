import { describe, expect, test } from 'vitest';
import { manifest } from '../../manifests/support.js';
import { diffFiles, stored } from './support.js';

describe('a CRD', () => {
  const crd = (spec: object, { version = 'v1', scope = 'Namespaced' } = {}) =>
    manifest('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'widgets.example.org', {
      spec: {
        ...{ group: 'example.org', scope, names: { kind: 'Widget', plural: 'widgets' } },
        versions: [
          { name: version, served: true, schema: { openAPIV3Schema: { type: 'object', properties: { spec } } } },
        ],
      },
    });
  const FIELDS = { size: { type: 'integer' }, tier: { type: 'string', enum: ['a', 'b'] }, note: { type: 'string' } };
  const schema = (fields = {}, required?: string[]) => ({
    type: 'object',
    properties: { ...FIELDS, ...fields },
    required,
  });
  const widget = (name: string, spec: object) => manifest('example.org/v1', 'Widget', `web/${name}`, { spec });
  const files = { 'crd.yaml': crd(schema()), 'small.yaml': widget('small', { size: 1, tier: 'a' }) };
  const live = [widget('large', { size: 9, tier: 'b' })];

  test.each<[string, object, string, string[]]>([
    ['spec.size is removed', schema({ size: undefined }), 'error', ['large', 'small']],
    ['spec.note is removed', schema({ note: undefined }), 'warning', []],
    [
      'spec.size changes type from integer to string',
      schema({ size: { type: 'string' } }),
      'error',
      ['large', 'small'],
    ],
    ['spec.size gets a maximum of 5', schema({ size: { type: 'integer', maximum: 5 } }), 'error', ['large']],
    ['spec.tier loses a value of its enum', schema({ tier: { type: 'string', enum: ['b'] } }), 'error', ['small']],
    ['spec.note is newly required', schema({}, ['note']), 'error', ['large', 'small']],
  ])('%s', async (words, next, severity, names) => {
    const related = names.map((name) => `Widget.example.org/web/${name}`);
    const { findings } = await diffFiles(files, { 'crd.yaml': crd(next) }, live);
    expect(findings).toMatchObject([
      { rule: 'breaking-definition', severity, related, message: expect.stringContaining(words) },
    ]);
  });

  test('may grow', async () => {
    const grown = schema({ tier: { type: 'string', enum: ['a', 'b', 'c'] }, zone: { type: 'string', default: 'eu' } }, [
      'zone',
    ]);
    expect((await diffFiles(files, { 'crd.yaml': crd(grown) }, live)).found).toEqual([]);
  });

  test('an instance that the same merge mends is not reached', async () => {
    const edits = { 'crd.yaml': crd(schema({ size: undefined })), 'small.yaml': widget('small', { tier: 'a' }) };
    const { findings } = await diffFiles(files, edits, [files['small.yaml']]);
    expect(findings).toMatchObject([{ severity: 'warning', related: [] }]);
  });

  test('keeps its scope, and the versions that are used or stored', async () => {
    const rules = async (next: object, cluster?: object[]) =>
      (await diffFiles(files, { 'crd.yaml': next }, cluster)).findings.map(
        ({ severity, rule }) => `${severity} ${rule}`,
      );
    const next = crd(schema(), { version: 'v2' });
    expect(await rules(crd(schema(), { scope: 'Cluster' }))).toEqual(['error refused-update']);
    expect(await rules(next)).toEqual(['error breaking-definition']);
    expect(await rules(next, [{ ...files['crd.yaml'], status: { storedVersions: ['v1'] } }])).toEqual([
      'error refused-update',
    ]);
  });
});

describe('kro', () => {
  const SPEC = { public: 'boolean | default=false', teams: '[]string', zone: 'string | immutable=true' };
  const node = (id: string, name: string, rest = {}, more = {}) => ({
    id,
    template: { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, ...more },
    ...rest,
  });
  const NODES = {
    main: node('main', '${schema.metadata.name}'),
    door: node('door', 'door', { includeWhen: ['${schema.spec.public}'] }),
    bell: node('bell', 'bell', {}, { data: { of: '${door.metadata.name}' } }),
    team: node('team', 'team-${name}', { forEach: [{ name: '${schema.spec.teams}' }] }),
    salt: node('salt', '${random.seededString(5, schema.metadata.uid)}'),
  };
  const rgd = (nodes = {}, spec = {}, metadata = {}, kind = 'Site') =>
    manifest(
      'kro.run/v1alpha1',
      'ResourceGraphDefinition',
      'site',
      {
        spec: {
          schema: { apiVersion: 'v1alpha1', kind, spec: { ...SPEC, ...spec } },
          resources: Object.values({ ...NODES, ...nodes }).filter(Boolean),
        },
      },
      metadata,
    );
  const site = (spec = {}) =>
    manifest('kro.run/v1alpha1', 'Site', 'web/blog', {
      spec: { public: true, teams: ['a', 'b'], zone: 'eu', ...spec },
    });
  const children = Object.entries({
    blog: 'main',
    door: 'door',
    bell: 'bell',
    'team-a': 'team',
    'team-b': 'team',
    x1y2z: 'salt',
  }).map(([name, id]) =>
    manifest(
      'v1',
      'ConfigMap',
      `web/${name}`,
      {},
      {
        labels: { 'kro.run/instance-id': 'blog', 'kro.run/instance-name': 'blog', 'kro.run/node-id': id },
      },
    ),
  );
  const merge = (edits: object, metadata = {}) =>
    diffFiles({ 'rgd.yaml': rgd(), 'site.yaml': site() }, { ...edits }, [
      rgd(),
      stored(site(), { uid: 'blog', ...metadata }),
      ...children,
    ]);
  const filtered = { forEach: [{ name: '${schema.spec.teams.filter(each, each != "a")}' }] };

  test.each<[string, object, string[]]>([
    ['a dropped node', { 'rgd.yaml': rgd({ main: undefined }) }, ['blog']],
    ['a dropped node whose name cannot be worked out', { 'rgd.yaml': rgd({ salt: undefined }) }, ['x1y2z']],
    ['a new node id for the same object', { 'rgd.yaml': rgd({ main: { ...NODES.main, id: 'first' } }) }, []],
    ['a new name', { 'rgd.yaml': rgd({ main: node('main', '${schema.metadata.name}-new') }) }, ['blog']],
    ['includeWhen takes its dependants along', { 'site.yaml': site({ public: false }) }, ['bell', 'door']],
    ['a field that falls back to its default', { 'site.yaml': site({ public: undefined }) }, ['bell', 'door']],
    ['a shrunk list', { 'site.yaml': site({ teams: ['b'] }) }, ['team-a']],
    ['a reordered list', { 'site.yaml': site({ teams: ['b', 'a', 'c'] }) }, []],
    ['a filter on the list', { 'rgd.yaml': rgd({ team: { ...NODES.team, ...filtered } }) }, ['team-a']],
  ])('%s', async (_, edits, names) => {
    expect(await merge(edits)).toMatchObject({ gone: names.map((name) => `deleted ConfigMap/web/${name}`), found: [] });
  });

  test('a suspended instance prunes nothing', async () => {
    const annotations = { 'kro.run/reconcile': 'suspended' };
    expect((await merge({ 'rgd.yaml': rgd({ main: undefined }) }, { annotations })).gone).toEqual([]);
  });

  test('a breaking change is refused whole, unless it is allowed', async () => {
    const edit = [{ main: undefined }, { zone: 'string | maxLength=9' }] as const;
    const annotations = { 'kro.run/allow-breaking-changes': 'true' };
    expect(await merge({ 'rgd.yaml': rgd(...edit) })).toMatchObject({
      gone: [],
      findings: [{ severity: 'error', related: ['Site.kro.run/web/blog'] }],
    });
    expect(await merge({ 'rgd.yaml': rgd(...edit, { annotations }) })).toMatchObject({
      gone: ['deleted ConfigMap/web/blog'],
      findings: [{ severity: 'warning' }],
    });
  });

  test('the kind and an immutable field cannot change', async () => {
    expect((await merge({ 'rgd.yaml': rgd({}, {}, {}, 'Page') })).found).toEqual([
      'error refused-update ResourceGraphDefinition/site',
    ]);
    expect((await merge({ 'site.yaml': site({ zone: 'us' }) })).found).toEqual(['error refused-update Site/web/blog']);
  });
});

describe('a Composition', () => {
  const base = { apiVersion: 'sql.example.org/v1', kind: 'Server' };
  const patching = (name: string) => ({ apiVersion: 'pt.fn.crossplane.io/v1beta1', resources: [{ name, base }] });
  const templating = (name: string) => ({
    inline: {
      template: `metadata:\n  annotations:\n    gotemplating.fn.crossplane.io/composition-resource-name: ${name}\n`,
    },
  });
  const composition = (input: object, name = 'db') =>
    manifest('apiextensions.crossplane.io/v1', 'Composition', name, {
      spec: {
        compositeTypeRef: { apiVersion: 'example.org/v1', kind: 'Db' },
        mode: 'Pipeline',
        pipeline: [{ step: 'one', input }],
      },
    });
  const db = (crossplane = {}) =>
    manifest('example.org/v1', 'Db', 'web/main', {
      spec: { crossplane: { compositionRef: { name: 'db' }, ...crossplane } },
    });
  const server = manifest(
    base.apiVersion,
    base.kind,
    'web/main-1',
    { spec: { forProvider: {} } },
    {
      annotations: { 'crossplane.io/composition-resource-name': 'server' },
      finalizers: ['finalizer.managedresource.crossplane.io'],
      ownerReferences: [{ apiVersion: 'example.org/v1', kind: 'Db', name: 'main', uid: 'main', controller: true }],
    },
  );
  const merge = (edits: object, crossplane = {}, old = composition(patching('server'))) =>
    diffFiles({ 'c.yaml': old, 'db.yaml': db() }, { ...edits }, [old, stored(db(crossplane), { uid: 'main' }), server]);
  const LOST = { gone: ['deleted Server/web/main-1'], found: ['error merge-destroys-data Composition/db'] };
  const renamed = { 'c.yaml': composition(patching('primary')) };

  test('a renamed slot destroys what it made', async () => {
    expect(await merge(renamed)).toMatchObject(LOST);
    expect(
      await merge({ 'c.yaml': composition(templating('primary')) }, {}, composition(templating('server'))),
    ).toMatchObject(LOST);
  });

  test('but not under a pinned composite, nor when another function takes the slot over', async () => {
    expect(await merge(renamed, { compositionUpdatePolicy: 'Manual' })).toMatchObject({ gone: [], found: [] });
    expect(await merge({ 'c.yaml': composition(templating('server')) })).toMatchObject({ gone: [], found: [] });
  });

  test('a program that cannot be read leaves a doubt', async () => {
    const result = await merge({ 'c.yaml': composition({ source: 'oci://example.org/program' }) });
    expect(result).toMatchObject({ gone: [], found: ['warning merge-risks-data Composition/db'] });
  });

  test('a composite that takes another Composition loses the slots that it lacks', async () => {
    const edits = {
      'new.yaml': composition(patching('primary'), 'new'),
      'db.yaml': db({ compositionRef: { name: 'new' } }),
    };
    expect(await merge(edits)).toMatchObject({ gone: LOST.gone, found: ['error merge-destroys-data Db/web/main'] });
  });
});
