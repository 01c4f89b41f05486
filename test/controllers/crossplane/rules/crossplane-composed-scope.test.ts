import { documents, testRule } from '../../../support/rule-tester.js';
import { patchAndTransform, queue, xrd } from './manifests.js';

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
