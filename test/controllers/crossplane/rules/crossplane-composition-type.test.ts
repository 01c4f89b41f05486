import { documents, testRule } from '../../../support/rule-tester.js';
import { composition, legacyXrd, version, versions, xrd } from './manifests.js';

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
