import { MARK, testRule } from '../../../support/rule-tester.js';
import { bucket, patchAndTransform } from './manifests.js';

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
