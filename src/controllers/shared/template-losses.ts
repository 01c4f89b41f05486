// What deleting a manifest destroys when a controller makes other objects for it, as kro does for an instance.
// Only a capture shows those objects, but the templates in the definition show their kinds.
import type { DeletionFact, UnknownLoss } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { proof, type Proof } from '../../model/evidence.js';
import { parseType } from '../../model/id.js';
import { getRecord, getString, type JsonObject } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { createObject, type KubeObject } from '../../model/object.js';
import { nameOf } from '../../model/words.js';

export interface Template {
  /** Undefined if the template is a program, or text that cannot be parsed. */
  readonly body: JsonObject | undefined;
  /** A condition may leave the object out. */
  readonly isOptional?: boolean;
  /** A patch may change whether the object's deletion destroys anything. */
  readonly hasPatchedPolicy?: boolean;
  /** Where the definition has the template. */
  readonly proof: Proof;
}

/** Built-in kinds whose deletion takes objects that their own manifest does not show. */
const CONTAINER_KINDS = ['Namespace', 'CustomResourceDefinition'];

/** Whether deleting an object of this `Kind.group` could destroy data, when nothing else is known about it. */
export function mayHoldData(type: string): boolean {
  const { group, kind } = parseType(type);
  return (
    !isBuiltInGroup(group) || /^(PersistentVolume(Claim)?|StatefulSet)$/.test(kind) || CONTAINER_KINDS.includes(kind)
  );
}

/** The kinds whose templates are being examined, so that a definition which includes itself does not recurse. */
const inProgress = new Set<string>();

/** `because` says what the controller deletes, as a clause. `templates` is undefined if the definition is not known. */
export function describeTemplateLosses(
  manifest: Resource,
  templates: readonly Template[] | undefined,
  because: string,
  graph: Graph,
): DeletionFact[] {
  if (!templates || inProgress.has(manifest.type)) return [unknownChildren(manifest, because)];
  inProgress.add(manifest.type);
  try {
    const outcomes = templates.map((template) => ({ template, outcome: judgeTemplate(template, manifest, graph) }));
    for (const { template, outcome } of outcomes) {
      if (typeof outcome === 'string' || template.isOptional || template.hasPatchedPolicy) continue;
      const kind = getString(template.body, 'kind') ?? 'object';
      const what = `${outcome.kind === 'volume' ? 'the data' : 'the external resource'} of the ${kind} of ${nameOf(manifest)}`;
      const remedy = `Back it up first, or change the template in ${nameOf(template.proof.object)} so that it is kept.`;
      return [{ is: 'destroys', kind: outcome.kind, what, because, remedy, proof: template.proof }];
    }
    return outcomes.every(({ template, outcome }) => outcome === 'harmless' && !template.hasPatchedPolicy)
      ? []
      : [unknownChildren(manifest, because)];
  } finally {
    inProgress.delete(manifest.type);
  }
}

export function unknownChildren(manifest: Resource, because: string): UnknownLoss {
  return {
    is: 'unknown-loss',
    because,
    proof: proof(manifest, ['kind'], `is ${manifest.kind}`),
    remedy: 'Use a capture of the cluster to see which objects are deleted with it.',
  };
}

/** Asks the controllers that know the template's kind, so that what a kind destroys is stated only there. */
function judgeTemplate(
  { body }: Template,
  manifest: Resource,
  graph: Graph,
): { kind: 'external' | 'volume' } | 'harmless' | 'unknown' {
  const child = body && instantiate(body, manifest);
  if (!child) return 'unknown';
  const facts = graph.ask(child, (support) => support.deletion?.(child, graph));
  for (const fact of facts) {
    const loss = fact.is === 'destroys' ? fact : fact.is === 'finalizer' ? fact.loss : undefined;
    if (loss) return loss;
  }
  if (facts.some(({ is }) => is === 'unknown-loss') || CONTAINER_KINDS.includes(child.kind)) return 'unknown';
  return isBuiltInGroup(child.group) || graph.roleOf(child) ? 'harmless' : 'unknown';
}

function instantiate(template: JsonObject, { name, namespace, source }: Resource): KubeObject | undefined {
  const metadata = { ...getRecord(template, 'metadata'), name, namespace };
  return createObject({ body: { ...template, metadata }, source, live: false });
}
