import { composition, legacyXrd, patchAndTransform, queue, version, xrd } from './manifests.js';
import { documents, live, testRule } from '../../../support/rule-tester.js';

const SUFFIX = '(XRD queues.example.org)';
const withFields = (fields: string) => xrd('', `versions:\n  ${version('v1', undefined, fields)}`);

testRule('crossplane-invalid-composite', {
  valid: {
    'machinery under spec.crossplane': documents(
      xrd(),
      queue('{size: small, crossplane: {compositionRef: {name: queue}}}'),
    ),
    "a claim's machinery": documents(
      legacyXrd(),
      queue('{compositeDeletePolicy: Foreground, writeConnectionSecretToRef: {name: a}}', 'QueueClaim'),
    ),
    'an own field named like machinery': documents(
      withFields('compositionRef: {type: string}'),
      queue('{compositionRef: landscape}'),
    ),
    'a name of 63 characters': documents(xrd(), queue('{}').replace('orders', 'a'.repeat(63))),
    'a live composite': documents(xrd(), live(queue('{size: huge}'))),
  },
  invalid: {
    'machinery in the legacy layout': {
      code: documents(xrd(), queue('{compositionRef: {name: queue}} # <-')),
      errors: ['error: spec.compositionRef is not a known field: it belongs under spec.crossplane'],
    },
    'machinery in the modern layout': {
      code: documents(legacyXrd(), queue('{crossplane: {}} # <-')),
      errors: [
        'error: spec.crossplane is not a known field: with a LegacyCluster XRD, its fields go directly under spec',
      ],
    },
    "a namespace in a claim's Secret": {
      code: documents(legacyXrd(), queue('{writeConnectionSecretToRef: {name: a, namespace: b}} # <-', 'QueueClaim')),
      errors: [`error: spec.writeConnectionSecretToRef.namespace is not a known field ${SUFFIX}`],
    },
    'a value outside its enum': {
      code: documents(xrd(), queue('{size: huge} # <-')),
      errors: [`error: spec.size must be one of small, large ${SUFFIX}`],
    },
    'a version that is not served, and a long name': {
      code: documents(
        xrd(),
        queue('{}')
          .replace('/v1', '/v2 # <-')
          .replace('orders, namespace: shop}', `${'a'.repeat(64)}} # <-`),
      ),
      errors: [
        `error: apiVersion has the version v2, which is not served ${SUFFIX}`,
        `error: metadata.name has more than 63 characters ${SUFFIX}`,
      ],
    },
  },
});

const TWO = documents(
  composition(undefined, 'name: fifo, labels: {order: strict}'),
  composition(undefined, 'name: standard'),
);
const choosing = (choice: string, mark = '') => queue(`{crossplane: {${choice}}}${mark}`);
const MARK = ' # <-';

testRule('crossplane-composition-selection', {
  valid: {
    'a selector that leaves one': documents(
      xrd(),
      TWO,
      choosing('compositionSelector: {matchLabels: {order: strict}}'),
    ),
    'a default': documents(xrd('defaultCompositionRef: {name: fifo}'), TWO, queue('{}')),
    'Compositions that are kept elsewhere': documents(xrd(), choosing('compositionRef: {name: fifo}')),
    'the enforced one, named again': documents(
      xrd('enforcedCompositionRef: {name: fifo}'),
      TWO,
      choosing('compositionRef: {name: fifo}'),
    ),
    'a composite that has made its choice': { code: documents(xrd(), TWO, queue('{}')), cluster: live(queue('{}')) },
  },
  invalid: {
    'no choice among several': {
      code: documents(xrd(), TWO, queue(`{}${MARK}`)),
      errors: ['warning: Crossplane will pick at random among the Compositions fifo and standard'],
    },
    'a Composition of another type': {
      code: documents(
        xrd(),
        composition(undefined, 'name: topic', '{apiVersion: example.org/v1, kind: Topic}'),
        choosing('compositionRef: {name: topic}', MARK),
      ),
      errors: ['error: the Composition topic is for Topic.example.org, not Queue.example.org'],
    },
    'a selector that matches none, whatever the default': {
      code: documents(
        xrd('defaultCompositionRef: {name: fifo}'),
        TWO,
        choosing('compositionSelector: {matchLabels: {order: loose}}', MARK),
      ),
      errors: ['error: no Composition for Queue.example.org matches its selector'],
    },
    'a misspelt default': {
      code: documents(xrd(`defaultCompositionRef: {name: fido}${MARK}`), TWO),
      errors: ['error: the Composition fido is not in the input, which has fifo and standard'],
    },
    'a choice against the enforced one': {
      code: documents(
        xrd('enforcedCompositionRef: {name: fifo}'),
        TWO,
        choosing('compositionRef: {name: standard}', MARK),
      ),
      errors: ['warning: its choice of Composition is replaced by fifo, which the XRD enforces'],
    },
  },
});

const bucket = (field: string, namespaced = false, name = 'logs') =>
  `apiVersion: s3.aws${namespaced ? '.m' : ''}.upbound.io/v1beta1
kind: Bucket
metadata: {name: ${name}${namespaced ? ', namespace: shop' : ''}}
spec:
  forProvider: {region: eu-west-1}
  ${field}
`;
const policies = (actions: string, problem: string) => ({
  code: bucket(`managementPolicies: [${actions}]${MARK}`),
  errors: [`error: spec.managementPolicies ${problem}`],
});
const SUPPORTED = [
  'Observe, Create, Update, LateInitialize',
  '',
  "'*'",
  'Observe',
  'Delete, Observe',
  'Observe, Update, LateInitialize',
  'Observe, Create, Delete',
];

testRule('crossplane-invalid-management-policies', {
  valid: Object.fromEntries(SUPPORTED.map((actions) => [`[${actions}]`, bucket(`managementPolicies: [${actions}]`)])),
  invalid: {
    'no Observe': policies('Create, Update, Delete', 'lacks Observe'),
    'a star among others': policies("'*', Observe", 'has "*" beside other actions'),
    'lower case': policies('observe', 'has the unknown action "observe"'),
    'Update and Delete without Create': policies(
      'Observe, Update, Delete',
      'has Delete without Create, which is supported only as Observe and Delete alone',
    ),
    'a base in a Composition': {
      code: patchAndTransform(
        `resources: [{name: a, base: {spec: {forProvider: {}, managementPolicies: [Create]}}}]${MARK}`,
      ),
      errors: ['error: spec.managementPolicies lacks Observe'],
    },
  },
});

testRule('crossplane-invalid-managed-resource', {
  valid: {
    'a deletion policy on a cluster-scoped one': bucket('deletionPolicy: Orphan'),
    'a full reference on a namespaced one': bucket('providerConfigRef: {kind: ProviderConfig, name: a}', true),
    'a base that patches complete': patchAndTransform(
      'resources: [{name: a, base: {apiVersion: s3.aws.upbound.io/v1, kind: Bucket, spec: {forProvider: {}, writeConnectionSecretToRef: {namespace: a}}}}]',
    ),
  },
  invalid: {
    'legacy fields on a namespaced one': {
      code: bucket(
        `deletionPolicy: Orphan${MARK}\n  providerConfigRef: {name: a}${MARK}\n  writeConnectionSecretToRef: {name: a, namespace: b}${MARK}`,
        true,
      ),
      errors: [
        'error: spec.deletionPolicy is not a known field in a namespaced managed resource',
        'error: spec.providerConfigRef.kind is required in a namespaced managed resource',
        'error: spec.writeConnectionSecretToRef.namespace is not a known field in a namespaced managed resource',
      ],
    },
    'a bad policy and a Secret with no namespace on a cluster-scoped one': {
      code: bucket(`deletionPolicy: Retain${MARK}\n  writeConnectionSecretToRef: {name: a}${MARK}`),
      errors: [
        'error: spec.deletionPolicy must be one of Delete, Orphan',
        'error: spec.writeConnectionSecretToRef.namespace is required in a cluster-scoped managed resource',
      ],
    },
  },
});

const usage = (spec: string) =>
  `apiVersion: protection.crossplane.io/v1beta1\nkind: Usage\nmetadata: {name: keep, namespace: shop}\nspec:${spec}\n`;
const end = (key: string, pick: string) => `\n  ${key}: {apiVersion: v1, kind: ConfigMap${pick}}`;
const HERE = ', resourceRef: {name: a}';
const THERE = ', resourceRef: {name: a, namespace: cloud}';

testRule('crossplane-invalid-usage', {
  valid: {
    'another namespace, with a user': usage(end('of', THERE) + end('by', HERE)),
    'a selector and a reason': usage(`${end('of', ', resourceSelector: {matchLabels: {a: b}}')}\n  reason: needed`),
  },
  invalid: {
    'no user, no reason and no target': {
      code: usage(MARK + end('of', '') + MARK),
      errors: ['error: spec needs by or reason', 'error: spec.of needs resourceRef or resourceSelector'],
    },
    'another namespace without a user': {
      code: usage(`${end('of', THERE)}${MARK}\n  reason: needed`),
      errors: ['error: spec.of.resourceRef.namespace is allowed only together with spec.by'],
    },
    'a user in another namespace': {
      code: usage(end('of', HERE) + end('by', THERE) + MARK),
      errors: ['error: spec.by.resourceRef.namespace is not a known field'],
    },
  },
});

const WRITES = 'writeConnectionSecretToRef: {name: storage}';

testRule('crossplane-shared-connection-secret', {
  valid: {
    'one name in two namespaces': documents(bucket(WRITES, true), bucket(WRITES, true).replace('shop', 'web')),
    'two copies of one object': { 'dev/bucket.yaml': bucket(WRITES, true), 'prod/bucket.yaml': bucket(WRITES, true) },
  },
  invalid: {
    'two writers': {
      code: documents(bucket(WRITES, true), bucket(WRITES + MARK, true, 'media')),
      errors: ['error: Bucket shop/logs also writes the Secret shop/storage'],
    },
  },
});
