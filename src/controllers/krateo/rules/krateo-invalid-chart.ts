import type { Rule } from '../../../graph/rule.js';
import { parseDocuments } from '../../../loaders/embedded.js';
import { getField, getList, getRecord, type Json, type Path } from '../../../model/json.js';
import { unique } from '../../../model/order.js';
import { listOffers } from '../manifests.js';

export const krateoInvalidChart: Rule = {
  id: 'krateo-invalid-chart',
  severity: 'error',
  summary: "A Composition's chart has no values schema, or one that forbids Krateo's values",
  description:
    'Krateo makes the CRD from `values.schema.json`, and adds `global` to the values of every release. Without the file there is no kind, and with a schema that forbids `global` every install fails. Only a chart that a CompositionDefinition names is checked.',
  remedy: 'Add `values.schema.json`, and let it take any fields under `global`.',
  *check({ index }) {
    for (const { name, file, valuesSchema } of unique(listOffers(index).flatMap(({ chart }) => chart ?? []))) {
      if (!valuesSchema) {
        yield {
          object: null,
          source: { file, line: 1 },
          message: `chart ${name} has no values.schema.json, so Krateo can make no CRD for it`,
        };
        continue;
      }
      const [document] = parseDocuments(valuesSchema.text);
      const path = findForbiddingKeyword(document?.value);
      if (!document || !path) continue;
      const source = { file: valuesSchema.file, line: document.locator.lineOf(path) };
      yield {
        object: null,
        source,
        message: `the values schema of chart ${name} forbids the global values that Krateo adds`,
      };
    }
  },
};

/** The path of the schema keyword that forbids the values that Krateo injects under `global`. */
function findForbiddingKeyword(schema: Json | undefined): Path | undefined {
  const lacks = (node: Json | undefined, key: string): boolean =>
    getField(node, 'additionalProperties') === false &&
    getField(node, 'properties', key) === undefined &&
    !getField(node, 'patternProperties');
  if (lacks(schema, 'global')) return ['additionalProperties'];
  const global = getRecord(schema, 'properties', 'global');
  if (lacks(global, 'compositionId')) return ['properties', 'global', 'additionalProperties'];
  const type = getField(global, 'properties', 'gracefullyPaused', 'type');
  const takesText = type === undefined || type === 'string' || getList(type).includes('string');
  return takesText ? undefined : ['properties', 'global', 'properties', 'gracefullyPaused', 'type'];
}
