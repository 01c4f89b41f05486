import { assembleGraph, type GraphOptions } from '../graph/build.js';
import type { Controller } from '../graph/controller.js';
import type { Graph } from '../graph/graph.js';
import type { Snapshot } from '../model/snapshot.js';
import { argocd } from './argocd/index.js';
import { confighub } from './confighub.js';
import { crossplane } from './crossplane/index.js';
import { cvo } from './cvo.js';
import { fleet } from './fleet/index.js';
import { flux } from './flux/index.js';
import { helm } from './helm/index.js';
import { krateo } from './krateo/index.js';
import { kro } from './kro/index.js';
import { kubernetes } from './kubernetes/index.js';
import { kudo } from './kudo/index.js';
import { modelplane } from './modelplane.js';
import { olm } from './olm.js';
import { compileDefinition } from './operators/compile.js';
import type { OperatorDefinition } from './operators/definition.js';
import { listDefinitions } from './operators/index.js';
import { keepReplacedDeletions } from './operators/replaced.js';
import { compileShorthand, type CustomOwner } from './operators/shorthand.js';
import { respell } from './operators/spelling.js';
import { assertValidDefinition } from './operators/validate.js';
import { generalCreations } from './shared/creations.js';
import { sveltos } from './sveltos/index.js';
import { terraform } from './terraform.js';

/** What a user can teach ownergraph, in the config or through the library. */
export interface Extensions {
  /** Definitions of operators. One with the name of a built-in definition replaces it. */
  readonly operators?: readonly OperatorDefinition[];
  /** Owners that are known by a label or an annotation. Each is shorthand for an operator definition. */
  readonly owners?: readonly CustomOwner[];
  /** Finalizers that delete nothing, so that `impact --fail-on-loss` may pass them. `*` stands for any text. */
  readonly harmlessFinalizers?: readonly string[];
  /** The names of charts that hold no data, so that removing one passes although it is not rendered. */
  readonly stateless?: readonly string[];
}

export interface BuildOptions extends GraphOptions, Extensions {}

/** The systems that take precedence over a user's owners and operators when the evidence is equal. */
const LEADING = [
  flux,
  argocd,
  sveltos,
  modelplane,
  krateo,
  helm,
  terraform,
  confighub,
  crossplane,
  kro,
  kudo,
  olm,
  cvo,
];

/** No owner or operator in a config may have one of these names. */
export function listReservedSystems(): string[] {
  return [...LEADING, kubernetes].map(({ system }) => system);
}

/** When two owners have equal evidence, the one whose controller comes first wins. */
export function listControllers({
  operators = [],
  owners = [],
  harmlessFinalizers = [],
  stateless = [],
}: Extensions = {}): Controller[] {
  const described = listDefinitions(operators).map(compileDefinition);
  return [
    ...LEADING,
    ...owners.map(compileShorthand),
    fleet,
    ...described,
    ...operators.flatMap(keepReplacedDeletions),
    {
      ...kubernetes,
      finalizers: [...(kubernetes.finalizers ?? []), ...harmlessFinalizers],
      resources: [...(kubernetes.resources ?? []), generalCreations(stateless)],
    },
  ];
}

/** Asks the controllers about every object, and chooses each object's owner. Throws if a definition is not valid. */
export function buildGraph(snapshot: Snapshot, options: BuildOptions = {}): Graph {
  for (const definition of options.operators ?? []) assertValidDefinition(definition, listReservedSystems());
  const operators = respell(options.operators ?? [], snapshot.objects);
  return assembleGraph(snapshot, listControllers({ ...options, operators }), options);
}
