// Modelplane's kinds are Crossplane composites, so Crossplane's controller describes their health, pauses and deletion.
import { MANAGERS } from './shared/crossplane-managers.js';
import type { Controller } from '../graph/controller.js';
import { labelProof } from '../model/evidence.js';
import { ownerCandidate, NO_FACTS } from '../graph/facts.js';
import { refTo } from '../graph/object-index.js';
import { hasController, referenceClaims, refersTo } from '../graph/owner-references.js';
import { isWithinDomain, UNKNOWN } from '../model/id.js';
import { describeKinds } from '../model/kinds.js';

const system = 'modelplane';
const GROUP = 'modelplane.ai';

/** The labels that name an owner, each with that owner's kind. Its other labels only control placement. */
const OWNER_LABELS = [
  ['modelplane.ai/serving', 'ModelReplica'],
  ['modelplane.ai/modelcache', 'ModelCache'],
  ['modelplane.ai/deployment', 'ModelDeployment'],
] as const;

export const modelplane: Controller = {
  system,
  title: 'Modelplane',
  upstream: [{ url: 'https://github.com/modelplaneai/modelplane', version: '90ba117d' }],
  managers: MANAGERS,
  kinds: () => [
    ...describeKinds({ [GROUP]: 'InferenceClass, InferenceCluster, InferenceGateway' }, false),
    ...describeKinds({ [GROUP]: 'ModelCache, ModelDeployment, ModelEndpoint, ModelReplica, ModelService' }, true),
  ],
  owners(child, index) {
    if (refersTo(child, (group) => isWithinDomain(group, GROUP))) {
      return referenceClaims(child, index, ({ group }) => (isWithinDomain(group, GROUP) ? { system } : undefined));
    }
    const [key, kind] = OWNER_LABELS.find(([label, owner]) => child.labels[label] && owner !== child.kind) ?? [];
    if (key === undefined || hasController(child)) return NO_FACTS;
    const local = child.group === GROUP;
    const name = child.labels[key] ?? '';
    const found = index
      .named(name)
      .find((each) => each.type === `${kind}.${GROUP}` && (!local || each.namespace === child.namespace));
    const elsewhere = local ? undefined : 'models are usually served in another cluster';
    const owner =
      found ?? index.resolve(refTo(`${kind}.${GROUP}`, local ? child.namespace : UNKNOWN, name), child, { elsewhere });
    return [ownerCandidate({ child, owner, system, strength: 'marker', proofs: [labelProof(child, key)] })];
  },
};
