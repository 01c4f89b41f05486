// The finalizers of Crossplane itself. See the reconcilers under internal/controller/apiextensions.
import { caveat, finalizer, type DeletionFact, type Finalizer } from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Inferred } from '../../../graph/inference.js';
import { isPresent, type Resource } from '../../../graph/resource.js';
import { finalizerProof, proof } from '../../../model/evidence.js';
import { getRecord, getString } from '../../../model/json.js';
import { CRD } from '../../../model/kind-table.js';
import { nameOf } from '../../../model/words.js';
import { blockedByPause } from '../../shared/crossplane-runtime.js';
import { inferFromTemplates, unknownChildren, type Template } from '../../shared/templates.js';
import { readSlots } from '../changes/slots.js';
import { findXrd } from '../dependencies.js';
import { composedBases, definedType } from '../manifests.js';
import { CLAIM_FINALIZER, COMPOSITE_FINALIZER, COMPOSITION, XRD } from '../names.js';
import { findCore } from '../providers.js';
import { hasRole } from '../roles.js';
import { findPolicyPatch } from './loss.js';

function coreFinalizer(name: string, object: Resource, graph: Graph, work: Partial<Finalizer> = {}): Finalizer {
  const paused = graph.pauseOf(object);
  return finalizer(name, { blocked: paused && blockedByPause(paused), needs: findCore(graph.index), ...work });
}

export function describeClaimDeletion(claim: Resource, graph: Graph): DeletionFact[] {
  const policy =
    getString(claim.body, 'spec', 'compositeDeletePolicy') ??
    getString(findXrd(claim, graph.index).body, 'spec', 'defaultCompositeDeletePolicy');
  const waits = policy === 'Foreground';
  const removals = graph
    .childrenOf(claim)
    .filter(({ type, inferred }) => type !== 'Secret' && !inferred)
    .map((object) => ({
      object,
      because: 'its claim goes',
      proof: finalizerProof(claim, CLAIM_FINALIZER),
      cascade: waits ? ('foreground' as const) : undefined,
    }));
  return [coreFinalizer(CLAIM_FINALIZER, claim, graph, { steps: [removals], waits })];
}

/** The finalizer deletes nothing. The garbage collector removes the composed resources. */
export function describeCompositeDeletion(composite: Resource, graph: Graph): DeletionFact[] {
  return [coreFinalizer(COMPOSITE_FINALIZER, composite, graph)];
}

/** A manifest has no composed resources to follow, so its Composition has to show them. */
export function inferComposed(object: Resource, graph: Graph): Inferred[] {
  if (object.live) return [];
  const composition = graph.dependenciesOf(object).find(({ target }) => target.type === COMPOSITION)?.target;
  const templates = composition && isPresent(composition) ? listTemplates(composition) : undefined;
  return inferFromTemplates(object, templates, graph);
}

function listTemplates(composition: Resource): Template[] {
  const bases = composedBases(composition).map(({ path, manifest }): Template => {
    const resource = getRecord(composition.body, ...path.slice(0, -1));
    return {
      body: findPolicyPatch(composition, resource) === undefined ? manifest : undefined,
      proof: proof(composition, path, `composes a ${getString(manifest, 'kind') ?? 'resource'}`),
    };
  });
  if (readSlots(composition).programs.length === 0) return bases;
  const evidence = proof(composition, ['spec', 'pipeline'], 'runs functions');
  return [...bases, { body: undefined, proof: evidence }];
}

export function describeXrdDeletion(xrd: Resource, graph: Graph): DeletionFact[] {
  const { index } = graph;
  const defined = graph.dependenciesOn(xrd).map(({ object }) => object);
  const evidence = proof(xrd, ['spec', 'names', 'kind'], 'defines it');
  const steps = [
    defined.filter((object) => hasRole(object, 'claim', index)),
    defined.filter((object) => hasRole(object, 'composite', index)),
    graph.childrenOf(xrd).filter(({ type }) => type === CRD),
  ].map((objects) =>
    objects.map((object) => ({
      object,
      because: 'its XRD goes',
      proof: evidence,
      withDefinition: object.type !== CRD,
    })),
  );
  const facts: DeletionFact[] = [
    coreFinalizer('defined.apiextensions.crossplane.io', xrd, graph, { steps, waits: true }),
    coreFinalizer('offered.apiextensions.crossplane.io', xrd, graph, { steps: steps.slice(0, 1), waits: true }),
  ];
  if (graph.snapshot.coverage.everyKind) return facts;
  facts.push(caveat(`Every claim and composite of ${nameOf(xrd)} goes, and some may not be captured.`));
  const type = definedType(xrd);
  if (!xrd.live || type === undefined || defined.length > 0 || index.collected(type, '')) return facts;
  const because = `Crossplane deletes every ${type}, and that kind was not captured`;
  return [...facts, { is: 'unknown-loss', because, proof: evidence, remedy: `Capture ${type} as well.` }];
}

/** The finalizer only takes the revision out of the Lock. The garbage collector removes what it installed. */
export function describeRevisionDeletion(revision: Resource, graph: Graph): DeletionFact[] {
  return [coreFinalizer('revision.pkg.crossplane.io', revision, graph)];
}

/**
 * Only a capture shows the definitions that a package installed. Without them, the objects of those definitions
 * are found by their API group, and a loss cannot be ruled out for the rest.
 */
export function describePackageDeletion(installed: Resource, graph: Graph): DeletionFact[] {
  const { index } = graph;
  const isProvider = installed.kind === 'Provider';
  const showsDefinitions = graph.descendantsOf(installed).some(({ type }) => type === (isProvider ? CRD : XRD));
  if (installed.live && (showsDefinitions || index.snapshot.coverage.everyKind)) return [];
  const path = ['spec', 'package'];
  const image = /([^/:@]+)([:@][^/]*)?$/.exec(getString(installed.body, ...path) ?? '')?.[1] ?? '';
  const isServed = (object: Resource): boolean =>
    isProvider
      ? hasRole(object, 'managed resource', index) && servesGroup(image, object.group)
      : (hasRole(object, 'claim', index) || hasRole(object, 'composite', index)) &&
        !isPresent(findXrd(object, index)) &&
        index.ofType(installed.type).length === 1;
  const because = `its definition comes from the package ${image}`;
  const says = proof(installed, path, `names ${image}`);
  return [
    ...index.objects
      .filter((object) => !object.inferred && isServed(object))
      .map((object): DeletionFact => ({ is: 'deleted-after', object, because, proof: says, withDefinition: true })),
    unknownChildren(
      installed,
      `the ${isProvider ? 'CRDs' : 'XRDs'} in its package are deleted, with all their objects`,
    ),
  ];
}

/** provider-aws-sqs serves sqs.aws.upbound.io, and provider-aws serves every group of that cloud. */
function servesGroup(image: string, group: string): boolean {
  const labels = group.split('.');
  const words = image.split('-').filter((word) => !['provider', 'upjet', 'jet'].includes(word));
  return words.length > 0 && words.every((word) => labels.includes(word));
}
