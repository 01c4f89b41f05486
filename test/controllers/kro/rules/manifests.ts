import { indented } from '../../../support/rule-tester.js';

export const FIELDS = `
spec:
  team: string | default="core"
  replicas: integer | default=1
  public: boolean | default=false
  zones: '[]string'
  extra: object`;

export const configMap = (id: string, value = 'text', more = '') =>
  `- id: ${id}
${more && `${indented(2, more)}\n`}  template:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: \${schema.metadata.name}-${id.toLowerCase().replace(/\W.*/, '')}
    data:
      value: ${value}
`;

export const definition = (nodes = configMap('settings'), schema = FIELDS, name = 'site') =>
  `apiVersion: kro.run/v1alpha1
kind: ResourceGraphDefinition
metadata: {name: ${name}}
spec:
  schema:
    apiVersion: v1alpha1
    kind: Site
${indented(4, schema)}
  resources:
${indented(4, nodes)}`;

export const withValue = (value: string) => definition(configMap('settings', value));

export const instance = (rest: string, name = 'blog', mark = '') =>
  `apiVersion: kro.run/v1alpha1\nkind: Site\nmetadata: {name: ${name}, namespace: web}${mark}\n${rest}`;

export const VALUE = 'spec.resources[0].template.data.value';

export const bad = (value: string, problem: string) => ({
  code: withValue(`${value} # <-`),
  errors: [`error: ${VALUE} ${problem}`],
});

export const node = (more: string, value = 'text') => definition(configMap('settings', value, more));

export const ZONES = "forEach: [{zone: '${schema.spec.zones}'}]";
