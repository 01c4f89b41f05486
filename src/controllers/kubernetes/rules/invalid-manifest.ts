import { closest, distance } from 'fastest-levenshtein';
import type { Index } from '../../../graph/object-index.js';
import type { Resource } from '../../../graph/resource.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { candidateDefinitions } from '../../../graph/same-cluster.js';
import { pathOf } from '../../../manifests/file-tree.js';
import { typeDefinedBy } from '../../../model/crd.js';
import { formatPath, getField, getRecord, type JsonObject, type Path } from '../../../model/json.js';
import { CRD } from '../../../model/kind-table.js';
import { isBuiltInGroup } from '../../../model/kinds.js';
import { NEWEST_KUBERNETES } from '../../../model/kubernetes-types.js';
import type { KubeObject } from '../../../model/object.js';
import { groupBy } from '../../../model/order.js';
import { admit, reportViolation, resourceSchema, type Violation } from '../../../schema/admission.js';
import { fieldOf } from '../../../schema/fields.js';
import { publishedSchemaOf } from '../../../schema/published-schemas.js';
import { reportUnlessPlaceholder } from './invalid-custom-resource.js';
import { stringMapsOf } from './invalid-metadata.js';

/** With server-side apply, a manifest may hold only some fields of an object that someone else created. */
const PARTIAL_APPLY: readonly (readonly [string, RegExp])[] = [
  ['argocd.argoproj.io/sync-options', /ServerSideApply=true/],
  ['kustomize.toolkit.fluxcd.io/ssa', /^merge$/i],
];

const IDENTITY = new Set(['apiVersion', 'kind', 'metadata']);

export const invalidManifest: Rule = {
  id: 'invalid-manifest',
  severity: 'error',
  summary: "A manifest of one of Kubernetes', Flux's or Argo CD's own kinds does not fit its schema",
  description:
    'The API server refuses a value of the wrong type or a missing field, and refuses or silently drops a misspelt field. One refused object stops a whole Flux Kustomization or Helm release.',
  remedy: 'Correct the field.',
  *check({ index }) {
    const manifests = index.objects.filter(({ live, derived }) => !live && !derived);
    if (manifests.length === 0) return;
    const crds = groupBy(index.definitions(CRD), (crd) => typeDefinedBy(crd));
    const isWhole = findWholeObjects(index);
    for (const object of manifests) {
      const schema = publishedSchemaOf(object.apiVersion, object.kind);
      // A CRD that is at hand is that of the release which runs, and `invalid-custom-resource` uses it.
      if (schema && candidateDefinitions(object, crds.get(object.type) ?? [], index).length === 0)
        yield* violationsOf(object, resourceSchema(schema), isWhole(object) && !mayBePartial(object));
    }
  },
};

/** Tells whole objects from patches and shortened copies, which may lack any field. */
function findWholeObjects({ repository, objects }: Index): (object: Resource) => boolean {
  const fileOf = ({ source }: KubeObject): string => pathOf(source.file);
  if (repository && repository.filesRead.size > 0) return (object) => repository.filesRead.has(fileOf(object));
  // With no deployer to go by, a file is taken to be applied unless a kustomization omits it or it is part of a capture.
  const omitted = repository?.placements.flatMap(({ unlisted, original }) => (unlisted ? original : [])) ?? [];
  const notApplied = new Set([...omitted, ...objects.filter(({ live }) => live)].map(fileOf));
  return (object) => !notApplied.has(fileOf(object)) && Object.keys(object.body).some((key) => !IDENTITY.has(key));
}

function mayBePartial({ annotations }: Resource): boolean {
  return PARTIAL_APPLY.some(([key, value]) => value.test(annotations[key] ?? ''));
}

function* violationsOf(object: Resource, schema: JsonObject, isWhole: boolean): Iterable<Report> {
  for (const violation of admit(schema, object.body).violations) {
    // `invalid-metadata` reports the values in these maps.
    if (stringMapsOf(object).some((map) => formatPath(map) === formatPath(violation.path.slice(0, -1)))) continue;
    if (violation.type === 'unknown') yield reportUnknownField(object, schema, violation);
    else if (violation.type === 'invalid' || isWhole) yield reportUnlessPlaceholder(object, violation);
  }
}

/** A newer release may have any new field, but not one that is spelt almost like a field that it already has. */
function reportUnknownField(object: Resource, schema: JsonObject, violation: Violation): Report {
  const parent = violation.path.slice(0, -1);
  const name = String(violation.path.at(-1));
  const known = Object.keys(getRecord(schemaAt(schema, parent), 'properties'));
  const meant = findIntendedName(name, known);
  if (meant !== undefined && getField(object.body, ...parent, meant) === undefined)
    return reportViolation(object, violation, `, and is probably meant to be ${meant}`);
  const release = isBuiltInGroup(object.group)
    ? `Kubernetes ${NEWEST_KUBERNETES}`
    : 'the release that ownergraph knows';
  return { ...reportViolation(object, violation, ` in ${release}`), severity: 'warning' };
}

function findIntendedName(name: string, known: readonly string[]): string | undefined {
  const lowerCase = known.map((each) => each.toLowerCase());
  const nearest = closest(name.toLowerCase(), [...lowerCase, '']);
  // Kubernetes has often added the plural of a field, as with `clusterIP` and `clusterIPs`.
  if (name.toLowerCase() === `${nearest}s`) return undefined;
  const mostEdits = name.length < 5 ? 0 : name.length < 8 ? 1 : 2;
  return distance(name.toLowerCase(), nearest) <= mostEdits ? known[lowerCase.indexOf(nearest)] : undefined;
}

function schemaAt(root: JsonObject, path: Path): JsonObject {
  return path.reduce(
    (schema, step) => (typeof step === 'number' ? getRecord(schema, 'items') : (fieldOf(schema, step) ?? {})),
    root,
  );
}
