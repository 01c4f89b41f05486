import { MARK, testRule } from '../../../support/rule-tester.js';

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
