import type { Resource } from '../../../graph/resource.js';
import type { Index } from '../../../graph/object-index.js';
import type { Rule } from '../../../graph/rule.js';
import { reportViolation, resourceSchema, shape } from '../../../schema/admission.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { getField, getBoolean, isRecord, getList, getRecord, getString, type Path } from '../../../model/json.js';
import { inOneCluster } from '../../../graph/same-cluster.js';
import { scopeOf } from '../kinds.js';
import { definedType, readMajorVersion, referenceableVersions, refusedFields, xrdsByType } from '../manifests.js';
import { XRD } from '../names.js';
import { structuralProblems } from '../structural-schema.js';

type DefinitionMistake = readonly [Path, string];

const NAMES = {
  'kind!': 'string',
  'plural!': 'string',
  singular: 'string',
  listKind: 'string',
  shortNames: ['string'],
  categories: ['string'],
};
const DEFINITION = resourceSchema(
  shape({
    'spec!': {
      'group!': 'string',
      'names!': NAMES,
      claimNames: NAMES,
      connectionSecretKeys: ['string'],
      scope: 'Namespaced|Cluster|LegacyCluster',
      conversion: 'any',
      metadata: 'any',
      defaultCompositionRef: { 'name!': 'string' },
      enforcedCompositionRef: { 'name!': 'string' },
      defaultCompositionRevisionSelector: 'any',
      defaultCompositeDeletePolicy: 'Background|Foreground',
      defaultCompositionUpdatePolicy: 'Automatic|Manual',
      'versions!': [
        {
          'name!': 'string',
          'served!': 'boolean',
          'referenceable!': 'boolean',
          schema: { openAPIV3Schema: 'any' },
          deprecated: 'boolean',
          deprecationWarning: 'string',
          additionalPrinterColumns: 'any',
          subresources: 'any',
        },
      ],
    },
  }),
);

export const crossplaneInvalidDefinition: Rule = {
  id: 'crossplane-invalid-definition',
  severity: 'error',
  summary: 'An XRD is refused, or no CRD can be made from it',
  description:
    'Crossplane 1 refuses such an XRD. Crossplane 2 stores many of them and then only writes Warning Events, with no False condition, while the kind never appears.',
  remedy: 'Name it `<plural>.<group>`, mark exactly one served version referenceable, and give every version a schema.',
  *check({ index }) {
    for (const object of index.ofType(XRD)) {
      if (isEstablished(object)) continue;
      const refused = object.live ? [] : refusedFields(object, DEFINITION, index);
      yield* refused;
      const problems = [...nameProblems(object, index), ...scopeProblems(object, index), ...versionProblems(object)];
      for (const [path, problem] of problems) {
        const report = reportViolation(object, { path, problem, type: 'invalid' });
        if (!refused.some(({ cause }) => cause === report.cause)) yield report;
      }
    }
  },
};

/** An XRD keeps its conditions through a bad edit, so they count only if they are of its present generation. */
function isEstablished({ live, body }: Resource): boolean {
  const generation = getField(body, 'metadata', 'generation');
  const wanted = getField(body, 'spec', 'claimNames') ? ['Established', 'Offered'] : ['Established'];
  const current = getList(body, 'status', 'conditions').filter(
    (condition) =>
      getString(condition, 'status') === 'True' &&
      (getField(condition, 'observedGeneration') ?? generation) === generation,
  );
  return live && wanted.every((type) => current.some((condition) => getString(condition, 'type') === type));
}

function* nameProblems(xrd: Resource, index: Index): Iterable<DefinitionMistake> {
  const spec = getRecord(xrd.body, 'spec');
  const [plural, group] = [getString(spec, 'names', 'plural')?.toLowerCase(), getString(spec, 'group')];
  if (plural !== undefined && group !== undefined && xrd.name !== `${plural}.${group}`)
    yield [['metadata', 'name'], `must be ${plural}.${group}`];
  if (group !== undefined && !group.includes('.') && !isPlaceholder(group))
    yield [['spec', 'group'], 'must be a domain with a dot'];
  for (const names of ['names', 'claimNames'] as const) {
    for (const key of ['kind', 'plural', 'singular', 'listKind']) {
      const name = getString(spec, names, key);
      if (name === undefined || isPlaceholder(name)) continue;
      if (!/kind/i.test(key) && name !== name.toLowerCase()) yield [['spec', names, key], 'must be in lower case'];
      else if (names === 'claimNames' && name === getString(spec, 'names', key))
        yield [['spec', names, key], "must differ from the composite's"];
    }
    const holder = xrdsByType(index).get(definedType(xrd, names) ?? '')?.[0];
    if (
      holder &&
      holder.id !== xrd.id &&
      index.copiesOf(holder.id).length > 0 &&
      inOneCluster(xrd, holder, index) === 'yes'
    )
      yield [['spec', names, 'kind'], `is also defined by ${holder.name}`];
  }
}

function* scopeProblems(xrd: Resource, index: Index): Iterable<DefinitionMistake> {
  // Both API versions serve one stored object, so a live one may show v2 with any scope.
  if (xrd.live) return;
  const modern = !xrd.apiVersion.endsWith('/v1');
  if (readMajorVersion(index) === 1 && modern) yield [['apiVersion'], 'needs Crossplane 2'];
  else if (readMajorVersion(index) === 1 && getField(xrd.body, 'spec', 'scope'))
    yield [['spec', 'scope'], 'needs Crossplane 2'];
  if (modern && scopeOf(xrd) === 'LegacyCluster') yield [['spec', 'scope'], 'can be LegacyCluster only in a v1 XRD'];
  for (const key of modern || scopeOf(xrd) !== 'LegacyCluster' ? ['claimNames', 'connectionSecretKeys'] : []) {
    if (getField(xrd.body, 'spec', key)) yield [['spec', key], 'needs a v1 XRD with the scope LegacyCluster'];
  }
}

function* versionProblems(xrd: Resource): Iterable<DefinitionMistake> {
  const versions = getList(xrd.body, 'spec', 'versions');
  const amount = referenceableVersions(xrd).length;
  const undecided = versions.some((version) => getBoolean(version, 'referenceable') === undefined);
  if (amount > 1 || (amount === 0 && !undecided))
    yield [['spec', 'versions'], `must have exactly one referenceable version, not ${amount}`];
  for (const [position, version] of versions.entries()) {
    const path = ['spec', 'versions', position];
    const name = getString(version, 'name');
    if (name !== undefined && versions.findIndex((each) => getString(each, 'name') === name) < position)
      yield [[...path, 'name'], 'is used twice'];
    if (getBoolean(version, 'referenceable') && getBoolean(version, 'served') === false)
      yield [[...path, 'served'], 'must be true for the referenceable version'];
    if (!isRecord(getField(version, 'schema', 'openAPIV3Schema')))
      yield [[...path, 'schema'], 'is required, with an openAPIV3Schema'];
    // Crossplane copies only the fields of `spec` and `status` into the CRD.
    for (const part of ['spec', 'status']) {
      const steps = ['schema', 'openAPIV3Schema', 'properties', part];
      yield* structuralProblems({ properties: getRecord(version, ...steps, 'properties') }, [...path, ...steps]);
    }
  }
}
