import { composition, legacyXrd, patchAndTransform, PIPELINE, queue, version, xrd } from './manifests.js';
import { documents, live, testRule } from '../../../support/rule-tester.js';

const versions = (...entries: string[]) => xrd('', ['versions:', ...entries].join('\n  '));
const FIELD = 'spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size';
const badField = (field: string, problem: string) => ({
  code: versions(`${version('v1', undefined, `size: ${field}`)} # <-`),
  errors: [`error: ${FIELD}.${problem}`],
});

testRule('crossplane-invalid-definition', {
  valid: {
    'a retired version beside the referenceable one': versions(
      version('v1alpha1', 'served: false, referenceable: false'),
      version(),
    ),
    'claims and connection keys in a v1 XRD': legacyXrd(
      'claimNames: {kind: QueueClaim, plural: queueclaims}\nconnectionSecretKeys: [url]',
    ),
    'a namespaced v1 XRD': legacyXrd('scope: Namespaced'),
    'fields that need no type': versions(
      version(
        'v1',
        undefined,
        'a: {x-kubernetes-int-or-string: true}, b: {x-kubernetes-preserve-unknown-fields: true}',
      ),
    ),
    'a legacy XRD that is read back as v2': live(
      xrd('scope: LegacyCluster\nclaimNames: {kind: QueueClaim, plural: queueclaims}'),
    ),
  },
  invalid: {
    'a name in the singular': {
      code: xrd().replace('queues.example.org}', 'queue.example.org} # <-'),
      errors: ['error: metadata.name must be queues.example.org'],
    },
    'a live one, which Crossplane 2 stores': {
      code: live(xrd().replace('queues.example.org}', 'queue.example.org} # <-')),
      errors: ['error: metadata.name must be queues.example.org'],
    },
    'capitals in the plural': {
      code: xrd().replace('plural: queues}', 'plural: Queues} # <-'),
      errors: ['error: spec.names.plural must be in lower case'],
    },
    'a claim named like its composite': {
      code: legacyXrd('claimNames: {kind: Queue, plural: queueclaims} # <-'),
      errors: ["error: spec.claimNames.kind must differ from the composite's"],
    },
    'legacy fields in v2': {
      code: xrd('scope: LegacyCluster # <-\nconnectionSecretKeys: [url] # <-'),
      errors: [
        'error: spec.scope can be LegacyCluster only in a v1 XRD',
        'error: spec.connectionSecretKeys needs a v1 XRD with the scope LegacyCluster',
      ],
    },
    'claims in a namespaced v1 XRD': {
      code: legacyXrd('scope: Namespaced\nclaimNames: {kind: QueueClaim, plural: queueclaims} # <-'),
      errors: ['error: spec.claimNames needs a v1 XRD with the scope LegacyCluster'],
    },
    'two referenceable versions': {
      code: versions(version('v1'), version('v2')).replace('versions:', 'versions: # <-'),
      errors: ['error: spec.versions must have exactly one referenceable version, not 2'],
    },
    "a CRD's storage flag": {
      code: versions(`${version('v1', 'served: true, storage: true')} # <- # <-`),
      errors: [
        'error: spec.versions[0].storage is not a known field',
        'error: spec.versions[0].referenceable is required',
      ],
    },
    'a version without a schema': {
      code: versions('- {name: v1, served: true, referenceable: true} # <-'),
      errors: ['error: spec.versions[0].schema is required, with an openAPIV3Schema'],
    },
    'a field without a type': badField('{description: big}', 'type is required'),
    'an array without items': badField('{type: array}', 'items is required for an array'),
    'a default of another type': badField("{type: integer, default: '1'}", 'default must be an integer, not a string'),
  },
});

const steps = (...entries: string[]) => composition(['mode: Pipeline\npipeline:', ...entries].join('\n  - '));
const step = (name: string, more = '') => `{step: ${name}, functionRef: {name: function-render}${more}}`;
const SECRET = '{name: cloud, source: Secret, secretRef: {name: a, namespace: b}}';

testRule('crossplane-invalid-composition', {
  valid: {
    'one function and one credential name in two steps': steps(
      step('a', `, credentials: [${SECRET}]`),
      step('b', `, credentials: [${SECRET}]`),
    ),
    'native resources of which none is named': composition('resources: [{base: {}}, {base: {}}]'),
    'a declared patch set': patchAndTransform(
      'patchSets: [{name: tags}]\nresources: [{name: a, patches: [{type: PatchSet, patchSetName: tags}]}]',
    ),
  },
  invalid: {
    'a repeated step': {
      code: steps(step('a'), `${step('a')} # <-`),
      errors: ['error: spec.pipeline[1] repeats the step of an earlier item'],
    },
    'a step without a function': {
      code: steps('{step: a} # <-'),
      errors: ['error: spec.pipeline[0].functionRef is required'],
    },
    'a repeated credential': {
      code: steps(`${step('a', `, credentials: [${SECRET}, ${SECRET}]`)} # <-`),
      errors: ['error: spec.pipeline[0].credentials[1] repeats the name of an earlier item'],
    },
    'credentials without a Secret': {
      code: steps(`${step('a', ', credentials: [{name: a, source: Secret}, {name: b, source: None}]')} # <- # <-`),
      versions: { crossplane: '2.3.4' },
      errors: [
        'error: spec.pipeline[0].credentials[0].secretRef is required for a Secret source',
        'error: spec.pipeline[0].credentials[1].source is None, which Crossplane 2 refuses',
      ],
    },
    'a hundred steps': {
      code: steps(...Array.from({ length: 100 }, (_, position) => step(`s${position}`))).replace(
        'pipeline:',
        'pipeline: # <-',
      ),
      errors: ['warning: spec.pipeline has 100 steps, and Crossplane 2 allows 99'],
    },
    'repeated and missing native names': {
      code: composition('resources:\n  - {name: a}\n  - {name: a} # <-\n  - {base: {}} # <-'),
      errors: [
        'error: spec.resources[1].name is used twice',
        'error: spec.resources[2].name is required, since other resources have names',
      ],
    },
    'nested and undeclared patch sets': {
      code: composition(
        'patchSets: [{name: a, patches: [{type: PatchSet, patchSetName: a}]}] # <-\nresources: [{patches: [{type: PatchSet, patchSetName: b}]}] # <-',
      ),
      errors: [
        'error: spec.patchSets[0].patches[0] uses a patch set inside a patch set',
        'error: spec.resources[0].patches[0].patchSetName names no declared patch set',
      ],
    },
  },
});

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

const composing = (type: string) => composition(undefined, undefined, type);

testRule('crossplane-composition-type', {
  valid: {
    'the composite of an XRD with claims, and a type that is defined elsewhere': documents(
      legacyXrd(),
      composition(),
      composition(undefined, 'name: topic', '{apiVersion: example.org/v1, kind: Topic}'),
    ),
  },
  invalid: {
    'the claim kind': {
      code: documents(legacyXrd(), composing('{apiVersion: example.org/v1, kind: QueueClaim} # <-')),
      errors: ['error: it composes QueueClaim.example.org, which is a claim: the composite is Queue.example.org'],
    },
    'a version that is merely served': {
      code: documents(
        versions(version('v1beta1', 'served: true, referenceable: false'), version()),
        composing('{apiVersion: example.org/v1beta1, kind: Queue} # <-'),
      ),
      errors: ['error: it composes version v1beta1 of Queue.example.org, but the referenceable one is v1'],
    },
    'a likely typo': {
      code: documents(xrd(), composing('{apiVersion: example.org/v1, kind: XQueue} # <-')),
      errors: [
        'warning: it composes XQueue.example.org, which no XRD here defines: the composite is Queue.example.org',
      ],
    },
  },
});

const func = (name: string) => `apiVersion: pkg.crossplane.io/v1\nkind: Function\nmetadata: {name: ${name}}\n`;

testRule('crossplane-missing-function', {
  valid: {
    'manifests that declare no Function': composition(),
    'a Function in the cluster': {
      code: documents(func('other'), composition()),
      cluster: live(func('function-render')),
    },
  },
  invalid: {
    'a name unlike those declared': {
      code: documents(func('contrib-function-render'), composition(`${PIPELINE} # <-`)),
      errors: ['warning: the Function function-render is not among those in the input'],
    },
    'one that the cluster lacks': {
      code: composition(`${PIPELINE} # <-`),
      cluster: live(func('other')),
      errors: ['error: the Function function-render is in neither the manifests nor the cluster'],
    },
  },
});

const base = (manifest: string) => patchAndTransform(`resources:\n  - name: part\n    base: ${manifest}`);
const ELSEWHERE = '{apiVersion: v1, kind: ConfigMap, metadata: {namespace: tools}}';

testRule('crossplane-composed-scope', {
  valid: {
    'a namespaced provider kind': documents(xrd(), base('{apiVersion: sqs.aws.m.upbound.io/v1beta1, kind: Queue}')),
    'a cluster-scoped composite': documents(xrd('scope: Cluster'), base(ELSEWHERE)),
    'the namespace that every composite is in': documents(xrd(), base(ELSEWHERE), queue('{}').replace('shop', 'tools')),
  },
  invalid: {
    'a Namespace': {
      code: documents(xrd(), base('{apiVersion: v1, kind: Namespace} # <-')),
      errors: ['error: Namespace is cluster-scoped, and a namespaced composite cannot compose it'],
    },
    'a legacy provider kind': {
      code: documents(xrd(), base('{apiVersion: s3.aws.upbound.io/v1beta1, kind: Bucket} # <-')),
      errors: ['error: Bucket.s3.aws.upbound.io is cluster-scoped, and a namespaced composite cannot compose it'],
    },
    'another namespace': {
      code: documents(xrd(), base(`${ELSEWHERE} # <-`)),
      errors: ["warning: the ConfigMap will be made in its composite's namespace, not in tools"],
    },
  },
});
