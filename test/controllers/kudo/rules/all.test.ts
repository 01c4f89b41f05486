import { documents, indented, live, testRule } from '../../../support/rule-tester.js';

const MARK = ' # <-';
const APP = '- {name: app, kind: Apply, spec: {resources: [settings.yaml]}}';
const plans = (tasks = 'app', name = 'deploy', mark = '') =>
  `${name}:\n  strategy: serial\n  phases:\n    - {name: main, strategy: serial, steps: [{name: all, tasks: [${tasks}]}]}${mark}`;
const settings = (value = 'text', name = '{{ .Name }}-settings') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  value: ${value}\n`;

const DEFAULTS = { name: 'cache', parameters: '', template: settings(), templateMark: '', tasks: APP, plans: plans() };
type Parts = Partial<typeof DEFAULTS>;

function version(parts: Parts = {}) {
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

function onDisk(parts: Parts = {}, more = '') {
  const { parameters, template, tasks, plans } = { ...DEFAULTS, ...parts };
  return {
    'cache/operator.yaml': `apiVersion: kudo.dev/v1beta1\nname: cache\noperatorVersion: 1.0.0\n${more}tasks:\n${indented(2, tasks)}\nplans:\n${indented(2, plans)}\n`,
    'cache/params.yaml': `apiVersion: kudo.dev/v1beta1\nparameters:\n${indented(2, parameters)}\n`,
    'cache/templates/settings.yaml': template,
  };
}

const instance = (parameters = '{}', name = 'prod', mark = '') =>
  `apiVersion: kudo.dev/v1beta1\nkind: Instance\nmetadata: {name: ${name}, namespace: data}${mark}\nspec:\n  operatorVersion: {name: cache-1.0.0}\n  parameters: ${parameters}\n`;
const operator = (name: string) =>
  `apiVersion: kudo.dev/v1beta1\nkind: Operator\nmetadata: {name: ${name}, namespace: data}\n`;
const withTask = (task: string) => ({ tasks: `${APP}\n- ${task}`, plans: plans('app, extra') });

const FAQ = `apiVersion: kudo.dev/v1alpha1\nkind: OperatorVersion\nmetadata: {name: kafka}\nspec:\n  serviceSpec:\nplans:\n${indented(2, plans())}`;
const EARLY = version({ tasks: 'app: {resources: [settings.yaml]}' }).replace('v1beta1', 'v1alpha1');

testRule('kudo-invalid-field', {
  valid: {
    'quoted values': documents(
      version({ parameters: "- {name: NODES, default: '1', value-type: integer}" }),
      instance("{NODES: '3'}"),
    ),
    'the early API, whose tasks are a map': EARLY,
  },
  invalid: {
    "a package's type key, and unquoted values": {
      code: documents(
        version({ parameters: `- {name: NODES, type: integer}${MARK}` }),
        instance(`{NODES: 3, TLS: yes}${MARK}${MARK}`),
      ),
      errors: [
        'error: spec.parameters[0].type is not a known field: an OperatorVersion calls it value-type',
        'error: spec.parameters.NODES must be a string, not an integer',
        'error: spec.parameters.TLS must be a string, not a boolean',
      ],
    },
    "the FAQ's shape": {
      code: FAQ.replace('plans:', `plans:${MARK}`),
      errors: ['warning: plans is beside spec, and KUDO reads only spec.plans'],
    },
    'plans that slipped out of a whole OperatorVersion': {
      code: version().replace('  plans:', `plans:${MARK}`),
      errors: ['error: plans is beside spec, and KUDO reads only spec.plans'],
    },
  },
});

const NO_DEPLOY = 'there is no plan named deploy, so no Instance can be created';

testRule('kudo-no-deploy-plan', {
  valid: {
    'other plans beside deploy': version({ plans: `${plans()}\n${plans('app', 'backup')}` }),
    'plans beside spec': FAQ,
  },
  invalid: {
    'a plan named install': {
      code: version({ plans: plans('app', 'install') }).replace('plans:', `plans:${MARK}`),
      errors: [`error: ${NO_DEPLOY}`],
    },
    'a trimmed object': {
      code: version().replace(/spec:[^]*/, `spec: {version: 1.0.0}${MARK}`),
      errors: [`warning: ${NO_DEPLOY}`],
    },
  },
});

testRule('kudo-undefined-task', {
  valid: {
    'one task in two plans': version({ plans: `${plans()}\n${plans('app', 'update')}` }),
    'the early API': EARLY,
    "the FAQ's shape": FAQ,
  },
  invalid: {
    'another case': {
      code: version({ plans: plans('App', 'deploy', MARK) }),
      errors: ['error: plan deploy names the task App, which is not defined, though app is'],
    },
    'a package': {
      code: onDisk({ plans: plans('app, test', 'deploy', MARK) }),
      errors: ['error: Plan deploy names the task test, which is not defined'],
    },
  },
});

const badTask = (task: string, ...problems: string[]) => ({
  code: version(withTask(`{name: extra, ${task}}${MARK.repeat(problems.length)}`)),
  errors: problems.map((problem) => `error: task extra ${problem}`),
});

testRule('kudo-invalid-task', {
  valid: {
    'a Dummy that is done': version(withTask('{name: extra, kind: Dummy, spec: {done: true}}')),
    'a dependency without a version in a package': onDisk(
      withTask('{name: extra, kind: KudoOperator, spec: {package: zookeeper}}'),
    ),
    'a whole Pipe': version(
      withTask(
        '{name: extra, kind: Pipe, spec: {pod: settings.yaml, pipe: [{envFile: /a, kind: Secret, key: a_b-1}]}}',
      ),
    ),
    'the early API': EARLY,
  },
  invalid: {
    'no resources': badTask('kind: Delete, spec: {resources: []}', 'has no resources'),
    'a kind in lower case': badTask(
      'kind: apply',
      'must have one of the kinds Apply, Delete, Dummy, Pipe, Toggle, KudoOperator',
    ),
    'a Toggle without a parameter': badTask('kind: Toggle, spec: {resources: [settings.yaml]}', 'has no parameter'),
    'a dependency without a version': badTask(
      'kind: KudoOperator, spec: {package: zookeeper}',
      'has no operatorVersion',
    ),
    'a Dummy that never ends': badTask('kind: Dummy', 'is a Dummy without done: true, so it never finishes'),
    'a Pipe with everything wrong': badTask(
      'kind: Pipe, spec: {pod: settings.yaml, pipe: [{kind: Pod, key: a.b}]}',
      'has a pipe that needs exactly one of file and envFile',
      'has a pipe whose kind is not Secret or ConfigMap',
      'has a pipe whose key is not letters, digits, _ and -',
    ),
    'a task that no plan runs': {
      code: version({ tasks: `${APP}\n- {name: extra, kind: Apply}${MARK}` }),
      errors: ['warning: task extra has no resources'],
    },
  },
});

testRule('kudo-missing-template', {
  valid: {
    'a package that has its template': onDisk(),
    'an operator.yaml that is read alone': { 'operator.yaml': onDisk()['cache/operator.yaml'] },
  },
  invalid: {
    'a resource': {
      code: version({ tasks: APP.replace('settings.yaml', 'settings.yml') + MARK }),
      errors: ['error: task app names the template settings.yml, which does not exist'],
    },
    'a parameter file in a package': {
      code: onDisk(withTask(`{name: extra, kind: KudoOperator, spec: {package: a, parameterFile: a.yaml}}${MARK}`)),
      errors: ['error: Task extra names the template a.yaml, which does not exist'],
    },
  },
});

const NODES = "- {name: NODES, default: '1'}";
const rendering = (value: string) => version({ parameters: NODES, template: settings(value) });
const badTemplate = (value: string, problem: string) => ({
  code: version({ parameters: NODES, template: settings(value), templateMark: MARK }),
  errors: [`error: template settings.yaml ${problem} (line 6 of the template)`],
});

testRule('kudo-invalid-template', {
  valid: {
    'names in comments, strings and plain text': rendering(
      '{{/* .Params.OLD */}}{{ "{{ .Params.X }}" }} .Params.Y {{- .Params.NODES -}}',
    ),
    'fields of what range and with have moved to': rendering(
      '{{ range .Params.NODES }}{{ .Params.X }}{{ with .host }}{{ .port }}{{ end }}{{ end }}',
    ),
    'a field of a result, and a lookup that cannot fail': rendering(
      '{{ (semver .AppVersion).Major }} {{ index .Params "X" }}',
    ),
  },
  invalid: {
    'a parameter in another case': badTemplate('{{ .Params.nodes | quote }}', 'reads the undeclared parameter nodes'),
    'a parameter from $ in a range': badTemplate(
      '{{ range until 2 }}{{ $.Params.X }}{{ end }}',
      'reads the undeclared parameter X',
    ),
    'a parameter in the else of a with': badTemplate(
      '{{ with .Name }}a{{ else }}{{ .Params.X }}{{ end }}',
      'reads the undeclared parameter X',
    ),
    "Helm's values": badTemplate('{{ .Values.nodes }}', 'reads .Values, which KUDO does not provide'),
    'a pipe that nothing makes': badTemplate('{{ .Pipes.cert }}', 'reads .Pipes.cert, which no Pipe task makes'),
    'an if without an end': badTemplate('{{ if .Name }}a', 'never ends its if'),
    'one closing brace': badTemplate('{{ .Name }', 'has an action that is never closed'),
    'a package, at the line of the template': {
      code: onDisk({ template: settings(`{{ .Params.X }}${MARK}`) }),
      errors: ['error: Template settings.yaml reads the undeclared parameter X'],
    },
  },
});

const toggling = (parameter: string, mark = '') =>
  version({
    parameters: parameter,
    ...withTask(`{name: extra, kind: Toggle, spec: {parameter: TLS, resources: [settings.yaml]}}${mark}`),
  });
const NOT_BOOLEAN = ['error: parameter TLS must be true or false, since task extra toggles on it'];

testRule('kudo-invalid-toggle', {
  valid: {
    'short booleans': documents(toggling('- {name: TLS, default: F}'), instance("{TLS: '1'}"), instance('{}', 'dev')),
  },
  invalid: {
    yes: { code: documents(toggling('- {name: TLS}'), instance(`{TLS: 'yes'}${MARK}`)), errors: NOT_BOOLEAN },
    'no value': { code: documents(toggling('- {name: TLS}'), instance(`{}${MARK}`)), errors: NOT_BOOLEAN },
    'an undeclared parameter': {
      code: toggling('- {name: SSL}', MARK),
      errors: ['error: task extra toggles on the undeclared parameter TLS'],
    },
  },
});

testRule('kudo-dangling-trigger', {
  valid: {
    'a defined plan, and an empty trigger': version({
      parameters: "- {name: A, trigger: deploy}\n- {name: B, trigger: ''}",
    }),
  },
  invalid: {
    'an update plan that is not there': {
      code: version({ parameters: `- {name: A, trigger: update}${MARK}` }),
      errors: ['error: parameter A triggers the plan update, which is not defined'],
    },
    'a package': {
      code: onDisk({ parameters: `- {name: A, trigger: rotate}${MARK}` }),
      errors: ['error: Parameter A triggers the plan rotate, which is not defined'],
    },
  },
});

testRule('kudo-invalid-parameter', {
  valid: {
    "a package's plain YAML values, and its required by default": onDisk({
      parameters:
        '- {name: A, type: integer, default: 3, enum: [1, 3]}\n- {name: B, type: array, default: [a]}\n- {name: C, immutable: true}',
    }),
    'an empty default': version({ parameters: "- {name: A, value-type: integer, default: ''}" }),
  },
  invalid: {
    'faults that only the verifier minds': {
      code: version({
        parameters: `- {name: A, value-type: integer, default: many}${MARK}\n- {name: a}${MARK}\n- {name: 'B,C'}${MARK}\n- {name: D, immutable: true}${MARK}\n- {name: E, enum: []}${MARK}`,
      }),
      errors: [
        'warning: parameter A has a default that must be an integer',
        'warning: parameter a is declared twice, ignoring case',
        'warning: parameter B,C has a ; or a , in its name',
        'warning: parameter D is immutable, but is not required and has no default',
        'warning: parameter E has an empty enum',
      ],
    },
    'a default outside its enum in a package': {
      code: onDisk({ parameters: `- {name: A, default: c, enum: [a, b]}${MARK}` }),
      errors: ['error: Parameter A has a default that must be one of a, b'],
    },
  },
});

const TYPED = version({
  parameters: `- {name: BUCKET, required: true}
- {name: SUFFIX, required: true, default: ''}
- {name: NODES, value-type: integer}
- {name: ZONES, value-type: array}
- {name: API_TOKEN, enum: [hunter2]}`,
});

testRule('kudo-invalid-instance', {
  valid: {
    'an empty default and an empty value': documents(TYPED, instance("{BUCKET: a, NODES: '', ZONES: '[a, b]'}")),
    'an OperatorVersion that is kept elsewhere': instance('{ANY: thing}'),
    'a live Instance': documents(TYPED, live(instance('{OLD: value}'))),
  },
  invalid: {
    'a missing, two ill-typed and an undeclared value': {
      code: documents(TYPED, instance(`${MARK}\n    NODES: '1.5'${MARK}\n    ZONES: a,b${MARK}\n    NODE: '3'${MARK}`)),
      errors: [
        'error: parameter BUCKET is required and has no default',
        'error: parameter NODES must be an integer',
        'error: parameter ZONES must be a YAML list',
        'warning: parameter NODE has no effect: OperatorVersion cache-1.0.0 does not declare it',
      ],
    },
    'a credential, naming neither it nor its choices': {
      code: instance(`{BUCKET: a, API_TOKEN: hunter3}${MARK}`),
      cluster: live(TYPED),
      errors: ['error: parameter API_TOKEN must be in its enum'],
    },
  },
});

const naming = (reference: string) => instance().replace('{name: cache-1.0.0}', reference);

testRule('kudo-missing-version', {
  valid: {
    'manifests without any version of the operator': documents(version({ name: 'queue' }), instance()),
    'a version in the namespace that is named': documents(
      version().replace('namespace: data', 'namespace: shared'),
      naming('{name: cache-1.0.0, namespace: shared}'),
    ),
  },
  invalid: {
    'another version': {
      code: documents(version(), naming(`{name: cache-1.1.0}${MARK}`)),
      errors: [
        'warning: OperatorVersion data/cache-1.1.0 is not in the input, though OperatorVersion data/cache-1.0.0 is',
      ],
    },
    'one that the cluster lacks': {
      code: naming(`{name: cache-1.0.0}${MARK}`),
      cluster: live(version({ name: 'queue' })),
      errors: ['error: OperatorVersion data/cache-1.0.0 is not in the input'],
    },
  },
});

const needing = (name: string, spec: string, mark = '') =>
  documents(
    operator(name),
    version({ name, ...withTask(`{name: extra, kind: KudoOperator, spec: {${spec}}}${mark}`) }),
  );
const STORE = 'package: store, operatorVersion: 1.0.0';

testRule('kudo-invalid-dependency', {
  valid: {
    'a dependency with an application version': documents(
      needing('cache', `${STORE}, appVersion: '3.8'`),
      operator('store'),
      version({ name: 'store' }).replace('store-1.0.0', 'store-3.8-1.0.0'),
    ),
  },
  invalid: {
    'another version': {
      code: documents(needing('cache', 'package: store, operatorVersion: 2.0.0', MARK), version({ name: 'store' })),
      errors: [
        'error: task extra needs OperatorVersion data/store-2.0.0, and that is not in the input, which has data/store-1.0.0',
      ],
    },
    'no Operator': {
      code: documents(needing('cache', STORE, MARK), version({ name: 'store' })),
      errors: ['error: task extra needs Operator data/store, and that is not in the input'],
    },
    'nothing of it at all': {
      code: needing('cache', STORE, MARK),
      errors: ['warning: task extra needs OperatorVersion data/store-1.0.0, and that is not in the input'],
    },
    'a cycle': {
      code: documents(needing('cache', STORE, MARK), needing('store', 'package: cache, operatorVersion: 1.0.0', MARK)),
      errors: [
        'error: task extra depends on store-1.0.0, which leads back to cache-1.0.0',
        'error: task extra depends on cache-1.0.0, which leads back to store-1.0.0',
      ],
    },
  },
});

testRule('kudo-unknown-strategy', {
  valid: {
    'parallel, and none where there is one step': version({
      plans: plans().replace('serial', 'parallel').replace('strategy: serial, ', ''),
    }),
  },
  invalid: {
    'a capital': {
      code: version({ plans: plans().replace('serial', `Serial${MARK}`) }),
      errors: ['warning: plan deploy has the unknown strategy "Serial", so its phases run in parallel'],
    },
    'none, with two steps': {
      code: version({ plans: `deploy:\n  phases:\n    - {name: main, steps: [{name: a}, {name: b}]}${MARK}` }),
      errors: ['warning: phase main of plan deploy has no strategy, so its steps run in parallel'],
    },
  },
});

const NAMESPACE = 'apiVersion: v1\nkind: Namespace\nmetadata: {name: scratch}\n';

testRule('kudo-namespace-in-template', {
  valid: {
    'the namespace manifest': onDisk({ template: NAMESPACE }, 'namespaceManifest: settings.yaml\n'),
    'the words deeper in an OperatorVersion': version({ template: settings('"kind: NamespaceSelector"') }),
  },
  invalid: {
    'a package': {
      code: onDisk({ template: NAMESPACE.replace('Namespace', `Namespace${MARK}`) }),
      errors: ['error: Template settings.yaml has the text "kind: Namespace", which the KUDO CLI refuses'],
    },
    'an OperatorVersion': {
      code: version({ template: NAMESPACE, templateMark: MARK }),
      errors: ['note: template settings.yaml makes a Namespace, which stays when its Instance is deleted'],
    },
  },
});

testRule('kudo-unused', {
  valid: {
    'a parameter that only triggers a plan': version({ parameters: '- {name: RESTART, trigger: deploy}' }),
    'parameters that are read as a whole': rendering('{{ toYaml .Params }}'),
    'a live OperatorVersion': live(rendering('text')),
  },
  invalid: {
    'one of each': {
      code: version({
        parameters: NODES + MARK,
        templateMark: MARK,
        tasks: `- {name: app, kind: Dummy}\n- {name: old, kind: Dummy}${MARK}`,
      }),
      errors: [
        'note: parameter NODES is never read, and triggers no plan',
        'note: template settings.yaml is in no task',
        'note: task old is in no step',
      ],
    },
  },
});

const TAKEN = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: prod-settings, namespace: data}\n';

testRule('kudo-name-taken', {
  valid: {
    'two Instances that name their own objects': documents(version(), instance(), instance('{}', 'dev')),
    "the Instance's own object": {
      code: documents(version(), instance()),
      cluster: live(TAKEN.replace('data}', 'data, labels: {kudo.dev/instance: prod}}')),
    },
    'an object that is rendered only sometimes': documents(
      version({ template: `{{ if .Name }}\n${settings()}{{ end }}\n` }),
      instance(),
      TAKEN,
    ),
  },
  invalid: {
    'a manifest of the same name': {
      code: documents(version(), instance('{}', 'prod', MARK), TAKEN),
      errors: ['error: it applies ConfigMap data/prod-settings, which is made apart from KUDO'],
    },
    'a live object without annotations': {
      code: documents(version(), instance('{}', 'prod', MARK)),
      cluster: live(TAKEN),
      errors: ['warning: it applies ConfigMap data/prod-settings, which exists already and would be taken over'],
    },
    'a fixed name in two Instances': {
      code: documents(
        version({ template: settings('text', 'shared') }),
        instance('{}', 'dev'),
        instance('{}', 'prod', MARK),
      ),
      errors: ['warning: it applies ConfigMap data/shared, and so does Instance data/dev'],
    },
  },
});
