// Makes a controller from a definition. Only the hooks that a definition uses are set, so other kinds cost nothing.
import type { Controller, KindSupport, Role } from '../../graph/controller.js';
import { caveat, type DeletionFact } from '../../graph/deletion-facts.js';
import { EVERY_KIND, isCustomKind, matchesKind, type Kind } from '../../graph/dispatch.js';
import { NO_FACTS, type Fact } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Index } from '../../graph/object-index.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { parseType } from '../../model/id.js';
import { claimsLeftBehind } from '../shared/requested-claims.js';
import { applies } from './checks.js';
import { titleOf, toList, upstreamOf, type OperatorDefinition, type ResourceRule } from './definition.js';
import { describeDeletion, findLeftBehind, speaksForClaims } from './deletion.js';
import { findEditConsequences } from './edits.js';
import { findFollowers } from './generated.js';
import { findRefusals } from './holds.js';
import { findControlled, findOwned, findOwner, findRecreated } from './ownership.js';
import { compileSettingReads } from './setting-reads.js';
import { findSharedRemovals, findSharedReturns } from './shared-objects.js';
import { findDependencies, findPauses, judgeHealth } from './status.js';
import { resolveNamed, type Context } from './values.js';
import { findInstallations } from './workloads.js';

const FACT_FINDERS: readonly {
  key: keyof ResourceRule;
  find: (rule: ResourceRule, context: Context) => readonly Fact[];
}[] = [
  { key: 'owner', find: findOwner },
  { key: 'owns', find: findOwned },
  { key: 'recreates', find: findRecreated },
  { key: 'needs', find: findDependencies },
  { key: 'pauses', find: findPauses },
];

export function compileDefinition(definition: OperatorDefinition): Controller {
  const { name, images = [], managers, genericManagers, finalizers, resources = [] } = definition;
  const sharedKinds = resources.flatMap(({ shares }) => toList(shares).flatMap(({ kind }) => toList(kind)));
  return {
    system: name,
    title: titleOf(definition),
    upstream: upstreamOf(definition),
    images: [...images, ...resources.flatMap((rule) => rule.images ?? [])].filter((image) => !image.includes('{')),
    managers,
    genericManagers,
    finalizers,
    version: (index) => findVersion(definition, index),
    resources: [
      ...resources.map((rule) => compileRule(rule, definition)),
      compileOwnKinds(definition),
      compileMarkedOwners(definition),
      ...compileSettingReads(definition),
      ...compileFollowers(definition),
      ...resources.flatMap((rule) => compileRefusals(rule, definition)),
      { match: sharedKinds, deletion: (object, { index }) => findSharedReturns({ definition, object, index }) },
    ],
  };
}

function compileRule(rule: ResourceRule, definition: OperatorDefinition): KindSupport {
  const finders = FACT_FINDERS.filter(({ key }) => rule[key] !== undefined);
  const hasDeletion = rule.finalizer ?? rule.deletes ?? rule.destroys ?? rule.shares;
  const facts = (object: Resource, index: Index): readonly Fact[] => {
    const context = { definition, object, index };
    let found = NO_FACTS;
    if (!applies(rule, context)) return found;
    // An `owner` rule may run for every object in the input, so nothing is allocated until there is a fact.
    for (const { find } of finders) {
      const more = find(rule, context);
      if (more.length > 0) found = [...found, ...more];
    }
    return found;
  };
  const health: KindSupport['health'] = (object, { index }) => {
    const context = { definition, object, index };
    return applies(rule, context) ? judgeHealth(rule, context) : undefined;
  };
  const deletion = (object: Resource, graph: Graph): DeletionFact[] => {
    const assumptions = new Set<string>();
    const context = { definition, object, index: graph.index, assumptions };
    if (!applies(rule, context)) return [];
    const controllers = findControllers(context);
    const stated = [
      ...describeDeletion(rule, context, controllers, graph),
      ...findSharedRemovals(rule, context, controllers),
    ];
    // An assumption is worth a caveat where it decides a loss, whichever way it decides.
    const mayLose = rule.destroys !== undefined || stated.length > 0;
    return mayLose ? [...stated, ...[...assumptions].map(caveat)] : stated;
  };
  const creates: KindSupport['creates'] = (object, graph) =>
    speaksForClaims(rule, { definition, object, index: graph.index }) ? claimsLeftBehind(object, graph) : undefined;
  const onUpdate: KindSupport['onUpdate'] = (edit, merge) => findEditConsequences(rule, definition, edit, merge);
  const controls: KindSupport['controls'] = (object, { index }) => findControlled(rule, { definition, object, index });
  return {
    match: rule.match,
    ...(finders.length > 0 && { facts }),
    ...(rule.health && { health }),
    ...(hasDeletion && { deletion, creates }),
    ...((rule.onEdit ?? rule.overwrites) && { onUpdate }),
    ...(rule.controls && { controls }),
  };
}

function compileRefusals(rule: ResourceRule, definition: OperatorDefinition): KindSupport[] {
  if (!rule.refusedWhen) return [];
  return [{ match: rule.match, deletion: (object, { index }) => findRefusals(rule, { definition, object, index }) }];
}

/** An input of a generator can be of any kind. */
function compileFollowers(definition: OperatorDefinition): KindSupport[] {
  if (!definition.resources?.some(({ goesWith }) => goesWith)) return [];
  return [
    {
      match: EVERY_KIND,
      deletion: (object, graph) => findFollowers({ definition, object, index: graph.index }, graph, findControllers),
    },
  ];
}

/** The custom kinds that the definition names are the operator's own, unlike the Secrets or Services that it marks. */
function findOwnRules({ resources = [] }: OperatorDefinition, kind: Kind): ResourceRule[] {
  return isCustomKind(kind) ? resources.filter(({ match }) => match !== EVERY_KIND && matchesKind(match, kind)) : [];
}

function compileOwnKinds(definition: OperatorDefinition): KindSupport {
  const isOwn = (context: Context): boolean =>
    findOwnRules(definition, context.object).some((rule) => applies(rule, context));
  const matches = (definition.resources ?? [])
    .flatMap(({ match }) => toList(match))
    .filter((match) => match !== EVERY_KIND);
  return {
    match: (kind) => isCustomKind(kind) && matchesKind(matches, kind),
    role: (object, { index }): Role | undefined =>
      isOwn({ definition, object, index })
        ? {
            name: 'custom resource',
            confidence: 'high',
            proof: proof(object, ['apiVersion'], `is ${object.apiVersion}`),
          }
        : undefined,
    controllerWorkloads(object, { index }) {
      const context = { definition, object, index };
      return isOwn(context) ? findControllers(context) : undefined;
    },
  };
}

function compileMarkedOwners(definition: OperatorDefinition): KindSupport {
  const ownerKinds = (definition.resources ?? []).flatMap(({ match, owner, owns }) => [
    ...toList(owner?.kind),
    ...(owns ? toList(match) : []),
  ]);
  return {
    match: ownerKinds,
    deletion: (object, graph) =>
      findLeftBehind(findOwnRules(definition, object), { definition, object, index: graph.index }, graph),
  };
}

/** With several installations, the input does not show which one reconciles the object, so none is named. */
function findControllers(context: Context): Resource[] {
  const { definition, object, index } = context;
  const named = definition.resources?.find((rule) => rule.controller && matchesKind(rule.match, object))?.controller;
  const workloads = named
    ? toList(resolveNamed(named, context))
    : findInstallations(definition, object, index).map(({ workload }) => workload);
  const running = workloads.filter((workload) => workload.live && isPresent(workload) && object.live);
  return running.length === 1 ? running : [];
}

/** For an operator with one image for each API group, whose version is not found by image name alone. */
function findVersion(definition: OperatorDefinition, index: Index): string | undefined {
  const versions = new Set(
    index.types
      .map((type) => ({ ...parseType(type), type }))
      .filter((kind) => findOwnRules(definition, kind).length > 0)
      .flatMap((kind) => findInstallations(definition, kind, index).map(({ version }) => version)),
  );
  return versions.size === 1 ? [...versions][0] : undefined;
}
