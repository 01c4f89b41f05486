import { MARK, testRule } from '../../../support/rule-tester.js';
import { CHART, definition } from './manifests.js';

const withSchema = (schema: string) => ({
  'definition.yaml': definition(),
  'wiki/Chart.yaml': CHART,
  'wiki/values.schema.json': `${schema}\n`,
});
const FORBIDS = ['error: The values schema of chart team-wiki forbids the global values that Krateo adds'];

testRule('krateo-invalid-chart', {
  valid: {
    'a closed schema with an open global': withSchema(
      '{"additionalProperties": false, "properties": {"global": {"type": "object"}}}',
    ),
    'a chart that no definition names': {
      'definition.yaml': definition(),
      'other/Chart.yaml': 'name: other\nversion: 1.2.0\n',
    },
  },
  invalid: {
    'no schema': {
      code: { 'definition.yaml': definition(), 'wiki/Chart.yaml': CHART.replace('\n', `${MARK}\n`) },
      errors: ['error: Chart team-wiki has no values.schema.json, so Krateo can make no CRD for it'],
    },
    'a closed schema': { code: withSchema(`{\n  "additionalProperties": false${MARK}\n}`), errors: FORBIDS },
    'a boolean pause': {
      code: withSchema(
        `{"properties": {"global": {"properties": {\n  "gracefullyPaused": {"type": "boolean"}${MARK}\n}}}}`,
      ),
      errors: FORBIDS,
    },
  },
});
