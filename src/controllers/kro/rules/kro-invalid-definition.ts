import type { Resource } from '../../../graph/resource.js';
import type { Index } from '../../../graph/object-index.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { admit, reportViolation, resourceSchema, shape } from '../../../schema/admission.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { getField, formatPath, isRecord, getList, type Path } from '../../../model/json.js';
import { isOlderThan, errorUnlessNewer } from '../versions.js';
import { graphsToCheck, SCHEMA, type GraphNode } from '../resource-graph.js';

const MAP = { '...': true };
const STRINGS = { '*': 'string' };
const DEFINITION = resourceSchema(
  shape({
    'spec!': {
      'schema!': {
        'apiVersion!': { $: { type: 'string', pattern: '^v[0-9]+(alpha[0-9]+|beta[0-9]+)?$' } },
        'kind!': { $: { type: 'string', pattern: '^[A-Z][a-zA-Z0-9]{0,62}$' } },
        group: { $: { type: 'string', pattern: '^([a-z0-9-]+(\\.[a-z0-9-]+)+)?$' } },
        scope: 'Namespaced|Cluster',
        spec: MAP,
        status: MAP,
        types: MAP,
        metadata: { labels: STRINGS, annotations: STRINGS },
        additionalPrinterColumns: [{ 'name!': 'string', 'type!': 'string', 'jsonPath!': 'string', ...MAP }],
        validation: 'any',
        shortNames: ['string'],
        categories: ['string'],
      },
      resources: [
        {
          'id!': 'string',
          template: MAP,
          forEach: [STRINGS],
          includeWhen: ['string'],
          readyWhen: ['string'],
          externalRef: {
            'apiVersion!': 'string',
            'kind!': 'string',
            'metadata!': {
              name: 'string',
              namespace: 'string',
              selector: { matchLabels: STRINGS, matchExpressions: 'any' },
            },
          },
        },
      ],
    },
  }),
);

const SCHEMA_FIELDS_SINCE = { types: '0.3', metadata: '0.8', scope: '0.9', shortNames: '0.9.4', categories: '0.9.4' };
const NODE_FIELDS_SINCE = { externalRef: '0.3', forEach: '0.8', 'externalRef.metadata.selector': '0.9' };

export const kroInvalidDefinition: Rule = {
  id: 'kro-invalid-definition',
  severity: 'error',
  summary: 'A ResourceGraphDefinition has a field that kro does not accept',
  description:
    'The API server refuses a definition with a malformed kind or version, an unknown field, or a node that is not exactly one of a template and an external reference.',
  remedy:
    'Correct the field. `spec.schema.apiVersion` is a bare version such as `v1alpha1`; the group has its own field.',
  *check({ index }) {
    for (const [object, graph] of graphsToCheck(index)) {
      for (const violation of object.live ? [] : admit(DEFINITION, object.body).violations) {
        const severity = violation.type === 'unknown' ? errorUnlessNewer(index) : 'error';
        yield { ...reportViolation(object, violation), severity };
      }
      if (!object.live) yield* fieldsOfOtherReleases(object, index);
      for (const node of graph.nodes) {
        for (const [path, problem] of nodeProblems(object, node))
          yield { object, path, message: `${formatPath(path)} ${problem}` };
      }
    }
  },
};

function* nodeProblems(
  { body }: Resource,
  { path, manifest, manifestPath, external, iterators }: GraphNode,
): Iterable<[Path, string]> {
  const has = (key: string): boolean => (getField(body, ...path, key) ?? null) !== null;
  if (!isRecord(getField(body, ...path))) return;
  // The schema check skips a `${...}` as a deployer's variable, so it misses an expression in place of a list.
  for (const key of ['readyWhen', 'includeWhen', 'forEach']) {
    if (isPlaceholder(getField(body, ...path, key))) yield [[...path, key], 'must be a list, not a string'];
  }
  if (has('template') === has('externalRef')) yield [path, 'must have exactly one of template and externalRef'];
  if (!external) return;
  if (iterators.length > 0) yield [[...path, 'forEach'], 'cannot be used with externalRef'];
  const picks = ['name', 'selector'].filter((key) => getField(manifest, 'metadata', key));
  if (isRecord(manifest.metadata) && picks.length !== 1)
    yield [[...manifestPath, 'metadata'], 'must have exactly one of name and selector'];
}

function* fieldsOfOtherReleases(object: Resource, index: Index): Iterable<Report> {
  const under = (base: Path, table: Record<string, string>): [Path, string][] =>
    Object.entries(table).map(([field, floor]) => [[...base, ...field.split('.')], floor]);
  const nodes = getList(object.body, 'spec', 'resources').flatMap((_, position) =>
    under(['spec', 'resources', position], NODE_FIELDS_SINCE),
  );
  for (const [path, floor] of [...under(SCHEMA, SCHEMA_FIELDS_SINCE), ...nodes]) {
    if (getField(object.body, ...path) !== undefined && isOlderThan(index, floor))
      yield reportViolation(object, {
        path,
        type: 'unknown',
        problem: `is not known to kro ${index.version('kro') ?? ''}`,
      });
  }
  const path = [...SCHEMA, 'validation'];
  if (getField(object.body, ...path) === undefined || isOlderThan(index, '0.7')) return;
  const report = reportViolation(object, { path, type: 'unknown', problem: 'was removed in kro 0.7' });
  yield { ...report, severity: index.version('kro') === undefined ? 'warning' : 'error' };
}
