import { assembleGraph, type GraphOptions } from '../graph/build.js';
import type { Controller } from '../graph/controller.js';
import type { Graph } from '../graph/graph.js';
import type { Snapshot } from '../model/snapshot.js';
import { argocd } from './argocd/index.js';
import { confighub } from './confighub.js';
import { crossplane } from './crossplane/index.js';
import { customController, type CustomOwner } from './custom.js';
import { cvo } from './cvo.js';
import { flux } from './flux/index.js';
import { helm } from './helm/index.js';
import { krateo } from './krateo/index.js';
import { kro } from './kro/index.js';
import { kubernetes } from './kubernetes/index.js';
import { kudo } from './kudo/index.js';
import { modelplane } from './modelplane.js';
import { olm } from './olm.js';
import { sveltos } from './sveltos.js';
import { terraform } from './terraform.js';

export interface BuildOptions extends GraphOptions {
  /** Owners that are declared by label or annotation. */
  readonly owners?: readonly CustomOwner[];
}

/** In the order that settles rival claims of equal strength. */
export function listControllers(owners: readonly CustomOwner[] = []): Controller[] {
  return [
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
    ...owners.map(customController),
    kubernetes,
  ];
}

/** Asks every controller about every object, and chooses each object's owner. */
export function buildGraph(snapshot: Snapshot, options: BuildOptions = {}): Graph {
  return assembleGraph(snapshot, listControllers(options.owners), options);
}
