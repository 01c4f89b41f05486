import type { Rule } from '../../../graph/rule.js';
import { admit, reportViolation, resourceSchema, shape, type Violation } from '../../../schema/admission.js';
import { getField, isRecord } from '../../../model/json.js';
import { kudoObjects } from '../packages.js';

const strings = (names: string): Record<string, string> =>
  Object.fromEntries(names.split(' ').map((name) => [name, 'string']));

const REFERENCE = strings('apiVersion kind name namespace uid resourceVersion fieldPath');
const TASK_SPEC = {
  ...strings('package operatorVersion appVersion instanceName parameterFile parameter pod'),
  resources: ['string'],
  pipe: [strings('file envFile kind key')],
  done: 'boolean',
  wantErr: 'boolean',
  fatal: 'boolean',
};
const PHASE = { ...strings('name strategy'), steps: [{ name: 'string', tasks: ['string'] }] };
const SPECS = {
  Operator: {
    ...strings('description kudoVersion kubernetesVersion url namespaceManifest'),
    maintainers: [strings('name email')],
  },
  OperatorVersion: {
    ...strings('version appVersion connectionString'),
    operator: REFERENCE,
    upgradableFrom: [REFERENCE],
    templates: { '*': 'string' },
    tasks: [{ ...strings('name kind'), spec: TASK_SPEC }],
    plans: { '*': { strategy: 'string', phases: [PHASE] } },
    parameters: [
      {
        ...strings('name displayName description default trigger value-type'),
        required: 'boolean',
        immutable: 'boolean',
        enum: ['string'],
      },
    ],
  },
  Instance: {
    'operatorVersion!': { ...REFERENCE, 'name!': 'string' },
    parameters: { '*': 'string' },
    planExecution: strings('planName uid status'),
  },
};
const SCHEMAS = Object.entries(SPECS).map(([kind, spec]) => [kind, resourceSchema(shape({ spec }))] as const);

export const kudoInvalidField: Rule = {
  id: 'kudo-invalid-field',
  severity: 'error',
  summary: 'A KUDO object has an unknown field, or a value of the wrong type',
  description:
    'The API server refuses it. Common causes are an unquoted number as a parameter, and `type`, which a package uses, in place of `value-type`. `plans` beside `spec`, as in the KUDO FAQ, is a warning.',
  remedy: 'Quote every parameter value and default, and keep `plans` under `spec`.',
  *check({ index }) {
    for (const [kind, schema] of SCHEMAS) {
      for (const object of kudoObjects(kind, index)) {
        const current = !object.live && object.apiVersion === 'kudo.dev/v1beta1';
        const misplaced = kind === 'OperatorVersion' && isRecord(object.body.plans);
        // The FAQ's example has no tasks, and is not meant to be applied as it stands.
        const tolerated = misplaced && !(current && getField(object.body, 'spec', 'tasks'));
        if (misplaced) {
          const problem = 'is beside spec, and KUDO reads only spec.plans';
          yield {
            ...reportViolation(object, { path: ['plans'], type: 'unknown', problem }),
            severity: tolerated ? 'warning' : 'error',
          };
        }
        for (const violation of current && !tolerated ? admit(schema, object.body).violations : []) {
          if (!misplaced || violation.path[0] !== 'plans') yield reportViolation(object, violation, hintFor(violation));
        }
      }
    }
  },
};

function hintFor({ path, type }: Violation): string {
  return type === 'unknown' && path[1] === 'parameters' && path.at(-1) === 'type'
    ? ': an OperatorVersion calls it value-type'
    : '';
}
