import type { Graph } from '../../../graph/graph.js';
import { CRD } from '../../../model/kind-table.js';
import type { Resource } from '../../../graph/resource.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { admit, reportViolation, resourceSchema, type Violation } from '../../../schema/admission.js';
import { typeOf, versionOf } from '../../../model/id.js';
import { getField, getBoolean, isRecord, getList, getString } from '../../../model/json.js';
import { groupBy } from '../../../model/order.js';
import { typeDefinedBy } from '../../../model/crd.js';
import { candidateDefinitions, problemsUnderBestFit } from '../../../graph/same-cluster.js';

/** `REPO_PREFIX` or `<region>`: starter repositories leave such placeholders for a script or a person to fill in. */
const FILL_IN = /\b[A-Z]+(_[A-Z]+)+|<[\w -]+>/;

export const invalidCustomResource: Rule = {
  id: 'invalid-custom-resource',
  severity: 'error',
  summary: 'A manifest does not fit its CustomResourceDefinition',
  description:
    'The API server refuses a version that is not served, a bad value or a missing field, and refuses or silently drops an unknown field. The CRD may be in the manifests or in a `--cluster` capture.',
  remedy: 'Correct the field, or apply the version of the CRD that the manifest was written for.',
  *check(graph) {
    const { index } = graph;
    const manifests = index.objects.filter(({ live, derived }) => !live && !derived);
    if (manifests.length === 0) return;
    const crds = groupBy(index.definitions(CRD), (crd) => typeDefinedBy(crd));
    const redefined = typesDefinedBy(manifests, graph);
    for (const object of manifests) {
      const candidates = candidateDefinitions(object, crds.get(object.type) ?? [], index);
      const current = candidates.filter(({ live }) => !(live && redefined.has(object.type)));
      yield* problemsUnderBestFit(current, (crd) => [...violationsOf(object, crd)]);
    }
  },
};

/** The CRD that a controller made from a definition will change once the definition's manifest is applied. */
function typesDefinedBy(manifests: readonly Resource[], graph: Graph): Set<string> {
  const fixed = new Set(graph.controllers.flatMap((controller) => controller.kinds?.([]) ?? []).map(typeOf));
  const all = graph.controllers.flatMap((controller) => controller.kinds?.(manifests) ?? []).map(typeOf);
  return new Set(all.filter((type) => !fixed.has(type)));
}

function* violationsOf(object: Resource, crd: Resource): Iterable<Report> {
  const name = versionOf(object.apiVersion);
  const versions = getList(crd.body, 'spec', 'versions');
  const version = versions.find((each) => getString(each, 'name') === name);
  const suffix = ` (CRD ${crd.name})`;
  if (versions.length > 0 && (version === undefined || getBoolean(version, 'served') === false)) {
    const problem = `has the version ${name}, which is not served`;
    // The same change may upgrade whatever installs the CRD.
    const severity = crd.live && version === undefined ? 'warning' : 'error';
    yield { ...reportViolation(object, { path: ['apiVersion'], type: 'invalid', problem }, suffix), severity };
    return;
  }
  const schema =
    getField(version, 'schema', 'openAPIV3Schema') ?? getField(crd.body, 'spec', 'validation', 'openAPIV3Schema');
  if (!isRecord(schema)) return;
  const prunes = !(getBoolean(crd.body, 'spec', 'preserveUnknownFields') ?? crd.apiVersion.endsWith('/v1beta1'));
  // Without pruning, the server keeps a field that the schema does not describe, and the schema may even require it.
  const isKeptAnyway = ({ type, path }: Violation): boolean =>
    type === 'unknown' || (type === 'missing' && getField(object.body, ...path) !== undefined);
  for (const violation of admit(resourceSchema(schema), object.body).violations) {
    if (prunes || !isKeptAnyway(violation)) yield reportUnlessPlaceholder(object, violation, suffix);
  }
}

/** A bad value that someone is meant to fill in is only a warning. */
export function reportUnlessPlaceholder(object: Resource, violation: Violation, suffix = ''): Report {
  const mayBePlaceholder =
    violation.type === 'invalid' && FILL_IN.test(getString(object.body, ...violation.path) ?? '');
  return mayBePlaceholder
    ? { ...reportViolation(object, violation, `, unless it is a placeholder${suffix}`), severity: 'warning' }
    : reportViolation(object, violation, suffix);
}
