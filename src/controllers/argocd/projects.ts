// An Application's AppProject: what it permits, and what its deletion waits for.
import { finalizer, type DeletionFact, type Reason } from '../../graph/deletion-facts.js';
import { dependency, type Dependency } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import { refTo, type Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { parseDocuments } from '../../loaders/embedded.js';
import { proof } from '../../model/evidence.js';
import { getList, getString, getStrings, isRecord, type Json } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { nameOf } from '../../model/words.js';
import { PROJECT, RESOURCES_FINALIZER } from './application.js';
import { inventoryOf } from './inventory.js';
import { applicationControllerIn, configOf, controllerNamespaceOf, settingIn } from './settings.js';
import { matchesGlob } from './delivery/glob.js';

export function projectOf(application: Resource, index: Index): Resource | undefined {
  const name = getString(application.body, 'spec', 'project');
  if (name === undefined) return undefined;
  return index.resolve(refTo(PROJECT, controllerNamespaceOf(application, index), name), application);
}

export function dependencyOnProject(object: Resource, index: Index): Dependency[] {
  const target = projectOf(object, index);
  if (!target) return [];
  const says = proof(object, ['spec', 'project'], `is ${target.name}`);
  const without = 'Argo CD does not sync it';
  return [dependency({ object, target, role: 'project', weight: 'required', proof: says, without })];
}

/** With the resources finalizer, a project stays until no Application refers to it. It deletes none of them. */
export function deletionOfProject(project: Resource, graph: Graph): DeletionFact[] {
  // Unlike most finalizers, this one is there only if the manifest has it.
  if (!project.finalizers.includes(RESOURCES_FINALIZER)) return [];
  const holds = graph.dependenciesOn(project).map(({ object, proof: says }) => ({
    object,
    because: `${nameOf(object)} is still in the project`,
    proof: says,
    remedy: `Delete ${nameOf(object)}, or move it to another project.`,
  }));
  return [finalizer(RESOURCES_FINALIZER, { holds, needs: applicationControllerIn(graph.index) })];
}

/**
 * Argo CD neither prunes nor deletes an object that its settings exclude or that the project does not permit.
 * https://github.com/argoproj/argo-cd/blob/v3.5.1/pkg/apis/application/v1alpha1/app_project_types.go
 */
export function whyNotPermitted(object: Resource, application: Resource, index: Index): Reason | undefined {
  return whyExcluded(object, application, index) ?? whyNotInProject(object, application, index);
}

/**
 * Argo CD does not see the kinds in `resource.exclusions` at all.
 * https://github.com/argoproj/argo-cd/blob/v3.5.1/util/settings/filtered_resource.go
 */
function whyExcluded({ group, kind }: Resource, application: Resource, index: Index): Reason | undefined {
  const config = configOf(application, index);
  const server = getString(application.body, 'spec', 'destination', 'server') ?? '';
  const covers = (entry: Json): boolean =>
    Object.entries({ apiGroups: group, kinds: kind, clusters: server }).every(([key, value]) => {
      const patterns = getStrings(entry, key);
      const matches = (pattern: string): boolean =>
        key === 'kinds' ? ['*', kind].includes(pattern) : matchesGlob(pattern, value);
      return isRecord(entry) && (patterns.length === 0 || patterns.some(matches));
    });
  if (!config || !getList(exclusionsIn(config)).some(covers)) return undefined;
  const says = proof(config, ['data', 'resource.exclusions'], 'lists its kind');
  return { because: 'its kind is in resource.exclusions, so Argo CD leaves it alone', proof: says };
}

const exclusionsIn = memoized(
  (config: Resource) => parseDocuments(settingIn(config, 'resource.exclusions') ?? '')[0]?.value,
);

function whyNotInProject(object: Resource, application: Resource, index: Index): Reason | undefined {
  const project = projectOf(application, index);
  // A global project can permit more than the Application's own does.
  if (!project || project.absence || !object.live || settingIn(configOf(application, index), 'globalProjects'))
    return undefined;
  const refusal = (field: string, says: string): Reason => ({
    because: `${nameOf(project)} does not permit it, so Argo CD leaves it alone`,
    proof: proof(project, ['spec', field], says),
  });
  const scope = object.namespace === '' ? 'cluster' : 'namespace';
  const [allowList, denyList] = [`${scope}ResourceWhitelist`, `${scope}ResourceBlacklist`];
  const covers = (entry: Json): boolean =>
    matchesGlob(getString(entry, 'group') ?? '', object.group) &&
    matchesGlob(getString(entry, 'kind') ?? '', object.kind) &&
    matchesGlob(getString(entry, 'name') ?? '*', object.name);
  if (getList(project.body, 'spec', denyList).some(covers)) return refusal(denyList, 'lists its kind');
  const allowed = getList(project.body, 'spec', allowList);
  // With no list, no cluster-scoped kind is permitted. But if Argo CD lists the object, that shows that it manages it.
  const isRestricted = allowed.length > 0 || (scope === 'cluster' && !inventoryOf(application, index)?.has(object));
  if (isRestricted && !allowed.some(covers)) return refusal(allowList, 'does not list its kind');
  const namespaces = getList(project.body, 'spec', 'destinations').map((each) => getString(each, 'namespace') ?? '*');
  const admits = (glob: string): boolean =>
    glob.startsWith('!') ? !matchesGlob(glob.slice(1), object.namespace) : matchesGlob(glob, object.namespace);
  if (scope === 'cluster' || namespaces.length === 0 || namespaces.some(admits)) return undefined;
  return refusal('destinations', `does not include the namespace ${object.namespace}`);
}
