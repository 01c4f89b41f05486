import { describe, expect, it } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { buildGraph } from '../../src/controllers/index.js';
import { loadText } from '../../src/loaders/load.js';
import { legacyXrd, patchAndTransform, queue } from './crossplane/rules/manifests.js';
import { configMap, definition, FIELDS, instance, withValue } from './kro/rules/manifests.js';
import { RULES } from '../support/static-rules.js';
import { documents, live } from '../support/rule-tester.js';

async function reportsOn(source: string) {
  const graph = buildGraph(await loadText(source));
  return RULES.flatMap((rule) => [...rule.check(graph)]);
}

const SAMPLES = {
  kro: documents(
    definition(
      configMap(
        'a',
        '${zone}',
        "forEach: [{zone: '${schema.spec.zones}'}]\nincludeWhen: ['${schema.spec.public}']\nreadyWhen: ['${has(each.data)}']",
      ),
      `${FIELDS}\ntypes: {Disk: {size: string}}\nstatus: {count: '\${size(a)}'}`,
    ),
    instance('spec: {public: true, zones: [eu]}'),
  ),
  Crossplane: documents(
    legacyXrd(),
    patchAndTransform(
      'patchSets: [{name: a}]\nresources: [{name: a, patches: [{type: PatchSet}], base: {apiVersion: a.m.upbound.io/v1, kind: A, spec: {forProvider: {}, managementPolicies: [Observe]}}}]',
    ),
    queue('{size: small, compositionSelector: {matchLabels: {a: b}}, writeConnectionSecretToRef: {name: a}}'),
    '{apiVersion: protection.crossplane.io/v1beta1, kind: Usage, metadata: {name: a}, spec: {of: {resourceRef: {name: a}}}}',
  ),
  KUDO: documents(
    `apiVersion: kudo.dev/v1beta1
kind: OperatorVersion
metadata: {name: a-1}
spec:
  operator: {name: a}
  parameters: [{name: A, default: '1', enum: ['1'], value-type: integer, trigger: deploy, immutable: true}]
  templates: {a.yaml: '{{ .Params.A }}'}
  tasks:
    - {name: a, kind: Apply, spec: {resources: [a.yaml]}}
    - {name: b, kind: Pipe, spec: {pod: a.yaml, pipe: [{file: a, kind: Secret, key: a}]}}
    - {name: c, kind: KudoOperator, spec: {package: a, operatorVersion: '1'}}
  plans: {deploy: {strategy: serial, phases: [{name: a, steps: [{name: a, tasks: [a, b, c]}]}]}}`,
    "{apiVersion: kudo.dev/v1beta1, kind: Instance, metadata: {name: a}, spec: {operatorVersion: {name: a-1}, parameters: {A: '1'}}}",
  ),
  Krateo: documents(
    '{apiVersion: core.krateo.io/v1alpha1, kind: CompositionDefinition, metadata: {name: a}, spec: {chart: {url: a, version: 1.0.0}}}',
    '{apiVersion: composition.krateo.io/v1-0-0, kind: A, metadata: {name: a, labels: {krateo.io/release-name: a}}, spec: {global: {}}}',
  ),
  'a CRD': documents(
    `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: as.example.org}
spec:
  group: example.org
  names: {kind: A}
  versions:
    - name: v1
      schema:
        openAPIV3Schema:
          properties:
            spec:
              type: object
              required: [a]
              oneOf: [{required: [a]}]
              x-kubernetes-validations: [{rule: has(self.a)}]
              properties:
                a: {type: array, maxItems: 1, items: {type: string, enum: [a], pattern: a, format: date}}
                b: {type: integer, default: 1, minimum: 0, exclusiveMinimum: true}`,
    '{apiVersion: example.org/v1, kind: A, metadata: {name: a}, spec: {a: [a]}}',
  ),
};

/** Every copy of a value in which one field is replaced. */
function* mutations(value: unknown, replacement: unknown): Iterable<unknown> {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, field] of Object.entries(value)) {
    for (const changed of [replacement, ...mutations(field, replacement)])
      yield Array.isArray(value) ? value.with(Number(key), changed) : { ...value, [key]: changed };
  }
}

describe('static rules', () => {
  it.each(Object.entries(SAMPLES))('survive a value of the wrong type in any field of %s', async (_, source) => {
    const items = parseAllDocuments(source).map((document) => document.toJS());
    const garbled = [];
    for (const replacement of [null, 7, 'constructor', [null], { toString: null }]) {
      for (const changed of mutations(items, replacement) as Iterable<unknown[]>) {
        const reports = await reportsOn(changed.map((item) => JSON.stringify(item)).join('\n---\n'));
        garbled.push(
          ...reports.map(({ message }) => message).filter((message) => /undefined|\[object|native code/.test(message)),
        );
      }
    }
    expect(garbled).toEqual([]);
  });

  it('end on types that double at every level', async () => {
    const types = Array.from({ length: 60 }, (_, level) => `  T${level}: {a: T${level + 1}, b: T${level + 1}}`);
    const schema = `spec: {top: T0}\ntypes:\n${types.join('\n')}\n  T60: string | default="a"`;
    expect(await reportsOn(documents(definition(undefined, schema), instance('')))).toEqual([]);
  });

  it('pass an expression that is too large to parse', async () => {
    expect(await reportsOn(withValue(`\${${'"a" + '.repeat(50_000)}"a"}`))).toEqual([]);
  });

  it('name the object in a whole sentence', async () => {
    expect((await reportsOn(withValue('${settings.kind}'))).map(({ message }) => message)).toEqual([
      'ResourceGraphDefinition site: node settings refers to itself.',
    ]);
  });

  it("make one finding of a live definition's fault and its ill health", async () => {
    const status = "status: {state: Inactive, conditions: [{type: Ready, status: 'False'}]}";
    const reports = await reportsOn(`${live(withValue('${settings.kind}'))}${status}`);
    expect(reports.map(({ cause }) => cause)).toEqual(['health ResourceGraphDefinition.kro.run/site']);
  });
});
