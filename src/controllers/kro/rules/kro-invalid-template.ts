import { CRD } from '../../../model/kind-table.js';
import type { Resource } from '../../../graph/resource.js';
import type { Index } from '../../../graph/object-index.js';
import type { Rule, Severity } from '../../../graph/rule.js';
import { problemsUnderBestFit } from '../../../graph/same-cluster.js';
import { admit } from '../../../schema/admission.js';
import { groupOf, versionOf } from '../../../model/id.js';
import { getField, formatPath, isRecord, getRecord, getString, type Path } from '../../../model/json.js';
import { isBuiltInGroup } from '../../../model/kinds.js';
import { listNodeSchemas } from '../known-schemas.js';
import { isOlderThan, errorIfNewer } from '../versions.js';
import { definitionsFor, graphsToCheck, SCHEMA, type GraphNode, type ResourceGraph } from '../resource-graph.js';

type TemplateMistake = readonly [field: Path, problem: string, severity?: Severity];

/** No CRD can add a kind to these. */
const CLOSED_GROUPS = ['', 'apps', 'batch'];

export const kroInvalidTemplate: Rule = {
  id: 'kro-invalid-template',
  severity: 'error',
  summary: "A node's template is not an object that kro can apply",
  description:
    "A template needs a fixed, served type and a name, a namespace that suits its scope, none of kro's own labels, and fields that its kind has. Otherwise the definition turns Inactive, or every instance fails.",
  remedy: 'Correct the template as you would a plain manifest of that kind.',
  *check({ index }) {
    for (const [object, graph] of graphsToCheck(index)) {
      for (const node of graph.nodes) {
        if (!isRecord(getField(object.body, ...node.manifestPath))) continue;
        let problems = [...identityProblems(node, object, index)];
        if (problems.length === 0)
          problems = [...scopeProblems(node, graph, index), ...contentProblems(node, object, index)];
        for (const [field, problem, severity] of problems) {
          const message = `in node ${node.id}, ${formatPath(field)} ${problem}`;
          yield { object, path: [...node.manifestPath, ...field], message, severity };
        }
      }
    }
  },
};

function* identityProblems(
  { manifest, type, external }: GraphNode,
  near: Resource,
  index: Index,
): Iterable<TemplateMistake> {
  for (const key of ['apiVersion', 'kind']) {
    if (getString(manifest, key)?.includes('${')) yield [[key], 'cannot hold an expression'];
    else if (getString(manifest, key) === undefined && !external) yield [[key], 'is required'];
  }
  if (!external && !isRecord(manifest.metadata)) yield [['metadata'], 'must be a map'];
  else if (!external && !getField(manifest, 'metadata', 'name')) yield [['metadata', 'name'], 'is required'];
  const apiVersion = getString(manifest, 'apiVersion');
  if (type === undefined || apiVersion === undefined || `${type}${apiVersion}`.includes('${')) return;
  const defined = definitionsFor(type, near, index).flatMap(
    ({ body }) => getString(body, ...SCHEMA, 'apiVersion') ?? [],
  );
  const served = CLOSED_GROUPS.includes(groupOf(apiVersion))
    ? index.kinds.get(type) !== undefined && /^v\d/.test(versionOf(apiVersion))
    : defined.length === 0 || defined.includes(versionOf(apiVersion));
  if (!served) yield [['apiVersion'], `is ${apiVersion}, which has no kind ${getString(manifest, 'kind') ?? ''}`];
}

function* scopeProblems(node: GraphNode, graph: ResourceGraph, index: Index): Iterable<TemplateMistake> {
  const path = ['metadata', 'namespace'];
  const namespaced = index.kinds.isNamespaced(node.type ?? '');
  const given = getString(node.manifest, ...path) !== undefined;
  if (
    namespaced === false &&
    (given || (!node.external && getField(node.manifest, ...path) !== undefined)) &&
    !isOlderThan(index, '0.8')
  )
    yield [path, 'is set on a cluster-scoped kind'];
  if (namespaced === true && !given && graph.clusterScoped && !(node.external && node.collection))
    yield [path, 'is required, since a cluster-scoped instance has no namespace to pass on'];
}

function* contentProblems(node: GraphNode, near: Resource, index: Index): Iterable<TemplateMistake> {
  if (node.external) return;
  for (const map of ['labels', 'annotations']) {
    for (const key of Object.keys(getRecord(node.manifest, 'metadata', map))) {
      if (!/^(internal\.)?kro\.run\//.test(key) || isOlderThan(index, '0.8.5')) continue;
      const path = ['metadata', map, key];
      const severity = errorIfNewer(index);
      if (map === 'labels' && key.startsWith('kro.')) yield [path, 'has a prefix that kro reserves'];
      else if (severity) yield [path, 'has a prefix that kro reserves after 0.9.3', severity];
    }
  }
  for (const { path, place, expressions } of node.type === CRD ? node.fields : []) {
    const field = path.slice(node.manifestPath.length);
    if (place === 'template' && expressions.length > 0 && field[0] !== 'metadata')
      yield [field, 'holds an expression, which a CRD may have only under metadata'];
  }
  const schemas = listNodeSchemas(node, near, index);
  const violations = problemsUnderBestFit(schemas, (schema) => admit(schema, node.manifest).violations);
  // With server-side apply, a template may hold only some fields of a built-in object that someone else created.
  const mayBePartial = isBuiltInGroup(groupOf(getString(node.manifest, 'apiVersion')));
  for (const { type, path, problem } of violations) if (type !== 'missing' || !mayBePartial) yield [path, problem];
}
