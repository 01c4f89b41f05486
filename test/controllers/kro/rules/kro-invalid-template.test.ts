import { documents, testRule } from '../../../support/rule-tester.js';
import { FIELDS, definition } from './manifests.js';

const template = (body: string, schema = FIELDS) => definition(`- id: part\n  template: ${body}\n`, schema);
const badTemplate = (body: string, problem: string, schema = FIELDS) => ({
  code: template(`${body} # <-`, schema),
  errors: [`error: in node part, ${problem}`],
});
const ANNOTATED = '{apiVersion: v1, kind: ConfigMap, metadata: {name: a, annotations: {kro.run/note: x}}}';

testRule('kro-invalid-template', {
  valid: {
    'a label that only resembles a reserved one': template(
      '{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {notkro.run/team: x}}}',
    ),
    'a kind that the cluster may serve': template(
      '{apiVersion: s3.example.org/v1, kind: Bucket, metadata: {name: a}, spec: {any: 1}}',
      'scope: Cluster',
    ),
    'a field that another release of Flux may have': template(
      '{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a}, spec: {newer: true}}',
    ),
    'an annotation on 0.9.3': { code: template(ANNOTATED), versions: { kro: '0.9.3' } },
    'expressions in place of numbers and maps': template(
      "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a, labels: '${schema.metadata.labels}'}, spec: {replicas: '${schema.spec.replicas}'}}",
    ),
  },
  invalid: {
    "one of kro's labels": badTemplate(
      '{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {kro.run/team: x}}}',
      'metadata.labels["kro.run/team"] has a prefix that kro reserves',
    ),
    'an annotation, with the version unknown': {
      code: template(`${ANNOTATED} # <-`),
      errors: [
        'warning: in node part, metadata.annotations["kro.run/note"] has a prefix that kro reserves after 0.9.3',
      ],
    },
    'no metadata': badTemplate('{apiVersion: v1, kind: ConfigMap}', 'metadata must be a map'),
    'a computed kind': badTemplate(
      "{apiVersion: v1, kind: '${schema.spec.team}', metadata: {name: a}}",
      'kind cannot hold an expression',
    ),
    'a kind in the wrong group': badTemplate(
      '{apiVersion: v1, kind: Deployment, metadata: {name: a}}',
      'apiVersion is v1, which has no kind Deployment',
    ),
    'a namespace on a cluster-scoped kind': badTemplate(
      '{apiVersion: v1, kind: Namespace, metadata: {name: a, namespace: b}}',
      'metadata.namespace is set on a cluster-scoped kind',
    ),
    'no namespace under a cluster-scoped instance': badTemplate(
      '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}',
      'metadata.namespace is required, since a cluster-scoped instance has no namespace to pass on',
      'scope: Cluster',
    ),
    'a number in a ConfigMap': badTemplate(
      '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {port: 80}}',
      'data.port must be a string, not an integer',
    ),
    'a misspelt field of a built-in kind': badTemplate(
      '{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: a}, spec: {ingressClass: web}}',
      'spec.ingressClass is not a known field',
    ),
    "an expression in a CRD's spec": badTemplate(
      "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: '${schema.spec.team}'}, spec: {group: '${schema.spec.team}'}}",
      'spec.group holds an expression, which a CRD may have only under metadata',
    ),
    'a field that a nested definition lacks': {
      code: documents(
        template('{apiVersion: kro.run/v1alpha1, kind: Page, metadata: {name: a}, spec: {teem: x}} # <-'),
        definition(undefined, FIELDS, 'page').replace('Site', 'Page'),
      ),
      errors: ['error: in node part, spec.teem is not a known field'],
    },
  },
});
