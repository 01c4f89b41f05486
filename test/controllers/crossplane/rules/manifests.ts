import { indented } from '../../../support/rule-tester.js';

export const version = (
  name = 'v1',
  flags = 'served: true, referenceable: true',
  fields = 'size: {type: string, enum: [small, large]}',
) =>
  `- {name: ${name}, ${flags}, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {${fields}}}}}}}`;

export const xrd = (more = '', versions = `versions:\n${indented(2, version())}`, api = 'v2') =>
  `apiVersion: apiextensions.crossplane.io/${api}
kind: CompositeResourceDefinition
metadata: {name: queues.example.org}
spec:
  group: example.org
  names: {kind: Queue, plural: queues}
${more && `${indented(2, more)}\n`}${indented(2, versions)}
`;

export const legacyXrd = (more = 'claimNames: {kind: QueueClaim, plural: queueclaims}') => xrd(more, undefined, 'v1');

export const PIPELINE = 'mode: Pipeline\npipeline:\n  - {step: render, functionRef: {name: function-render}}';

export const composition = (
  rest = PIPELINE,
  metadata = 'name: queue',
  type = '{apiVersion: example.org/v1, kind: Queue}',
) =>
  `apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {${metadata}}
spec:
  compositeTypeRef: ${type}
${indented(2, rest)}
`;

export const patchAndTransform = (input: string) =>
  composition(`mode: Pipeline
pipeline:
  - step: render
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
${indented(6, input)}`);

export const queue = (spec: string, kind = 'Queue') =>
  `apiVersion: example.org/v1\nkind: ${kind}\nmetadata: {name: orders, namespace: shop}\nspec: ${spec}\n`;

export const versions = (...entries: string[]) => xrd('', ['versions:', ...entries].join('\n  '));

export const bucket = (field: string, namespaced = false, name = 'logs') =>
  `apiVersion: s3.aws${namespaced ? '.m' : ''}.upbound.io/v1beta1
kind: Bucket
metadata: {name: ${name}${namespaced ? ', namespace: shop' : ''}}
spec:
  forProvider: {region: eu-west-1}
  ${field}
`;
