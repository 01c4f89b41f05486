import { documents, live, testRule } from '../../../support/rule-tester.js';
import { legacyXrd, queue, version, xrd } from './manifests.js';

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
