import { indented } from '../../../support/rule-tester.js';

export const APP = '- {name: app, kind: Apply, spec: {resources: [settings.yaml]}}';

export const plans = (tasks = 'app', name = 'deploy', mark = '') =>
  `${name}:\n  strategy: serial\n  phases:\n    - {name: main, strategy: serial, steps: [{name: all, tasks: [${tasks}]}]}${mark}`;

export const settings = (value = 'text', name = '{{ .Name }}-settings') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  value: ${value}\n`;

export const DEFAULTS = {
  name: 'cache',
  parameters: '',
  template: settings(),
  templateMark: '',
  tasks: APP,
  plans: plans(),
};

export type Parts = Partial<typeof DEFAULTS>;

export function version(parts: Parts = {}) {
  const { name, parameters, template, templateMark, tasks, plans } = { ...DEFAULTS, ...parts };
  return `apiVersion: kudo.dev/v1beta1
kind: OperatorVersion
metadata: {name: ${name}-1.0.0, namespace: data}
spec:
  operator: {name: ${name}, kind: Operator}
  version: 1.0.0
${parameters && `  parameters:\n${indented(4, parameters)}\n`}  templates:
    settings.yaml: |${templateMark}
${indented(6, template)}  tasks:
${indented(4, tasks)}
  plans:
${indented(4, plans)}
`;
}

export function onDisk(parts: Parts = {}, more = '') {
  const { parameters, template, tasks, plans } = { ...DEFAULTS, ...parts };
  return {
    'cache/operator.yaml': `apiVersion: kudo.dev/v1beta1\nname: cache\noperatorVersion: 1.0.0\n${more}tasks:\n${indented(2, tasks)}\nplans:\n${indented(2, plans)}\n`,
    'cache/params.yaml': `apiVersion: kudo.dev/v1beta1\nparameters:\n${indented(2, parameters)}\n`,
    'cache/templates/settings.yaml': template,
  };
}

export const instance = (parameters = '{}', name = 'prod', mark = '') =>
  `apiVersion: kudo.dev/v1beta1\nkind: Instance\nmetadata: {name: ${name}, namespace: data}${mark}\nspec:\n  operatorVersion: {name: cache-1.0.0}\n  parameters: ${parameters}\n`;

export const withTask = (task: string) => ({ tasks: `${APP}\n- ${task}`, plans: plans('app, extra') });

export const FAQ = `apiVersion: kudo.dev/v1alpha1\nkind: OperatorVersion\nmetadata: {name: kafka}\nspec:\n  serviceSpec:\nplans:\n${indented(2, plans())}`;

export const EARLY = version({ tasks: 'app: {resources: [settings.yaml]}' }).replace('v1beta1', 'v1alpha1');

export const NODES = "- {name: NODES, default: '1'}";

export const rendering = (value: string) => version({ parameters: NODES, template: settings(value) });
