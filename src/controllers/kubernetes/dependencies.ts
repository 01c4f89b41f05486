// What the built-in kinds refer to without owning it.
import type { KindSupport } from '../../graph/controller.js';
import { dependency, type Dependency } from '../../graph/facts.js';
import { readRef, refTo, type Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import type { Ref } from '../../model/id.js';
import { getField, getList, getString, type Path } from '../../model/json.js';
import { POD_SPECS, podDependencies, templateDependencies } from './pod-dependencies.js';

export const DEPENDENCIES: readonly KindSupport[] = [
  { match: [...POD_SPECS.keys()], facts: templateDependencies },
  { match: 'Pod', facts: podDependencies },
  { match: 'PersistentVolumeClaim', facts: claimDependencies },
  { match: 'HorizontalPodAutoscaler.autoscaling', facts: autoscalerDependencies },
  { match: 'Ingress.networking.k8s.io', facts: ingressDependencies },
];

interface Use {
  readonly ref: Ref | undefined;
  readonly path: Path;
  readonly role: string;
  readonly without: string;
}

/** Each target is stated once, however many fields name it. */
function toDependencies(object: Resource, index: Index, uses: readonly Use[]): Dependency[] {
  const found = new Map<Resource, Dependency>();
  for (const { ref, path, role, without } of uses) {
    const target = ref && index.resolve(ref, object);
    if (!target || found.has(target)) continue;
    const evidence = proof(object, path, `is ${target.name}`);
    found.set(target, dependency({ object, target, role, weight: 'used', without, proof: evidence }));
  }
  return [...found.values()];
}

/** A reference by name to an object of a fixed type. */
function named(object: Resource, type: string, path: Path): Pick<Use, 'ref' | 'path'> {
  const name = getString(object.body, ...path);
  return { ref: name === undefined ? undefined : refTo(type, object.namespace, name), path };
}

/** A reference that gives its own `apiGroup` and `kind`. */
function typed(object: Resource, path: Path): Pick<Use, 'ref' | 'path'> {
  const ref = readRef(getField(object.body, ...path), object.namespace);
  return { ref: ref && { ...ref, group: getString(object.body, ...path, 'apiGroup') ?? '' }, path };
}

function claimDependencies(claim: Resource, index: Index): Dependency[] {
  const phase = getString(claim.body, 'status', 'phase');
  if (phase === undefined) return [];
  const without = 'it has no storage';
  if (phase !== 'Pending') {
    return toDependencies(claim, index, [
      { ...named(claim, 'PersistentVolume', ['spec', 'volumeName']), role: 'volume', without },
    ]);
  }
  // The class and the data source are read only once, when the volume is provisioned.
  const source = getField(claim.body, 'spec', 'dataSourceRef') === undefined ? 'dataSource' : 'dataSourceRef';
  return toDependencies(claim, index, [
    { ...named(claim, 'StorageClass.storage.k8s.io', ['spec', 'storageClassName']), role: 'storage class', without },
    { ...typed(claim, ['spec', source]), role: 'data source', without },
  ]);
}

function autoscalerDependencies(autoscaler: Resource, index: Index): Dependency[] {
  const path = ['spec', 'scaleTargetRef'];
  const ref = readRef(getField(autoscaler.body, ...path), autoscaler.namespace);
  // The group may be left out, or be `extensions`, from before the workloads moved to `apps`.
  const legacy = ref && ['', 'extensions'].includes(ref.group) && ref.kind !== 'ReplicationController';
  return toDependencies(autoscaler, index, [
    { ref: legacy ? { ...ref, group: 'apps' } : ref, path, role: 'scale target', without: 'it has nothing to scale' },
  ]);
}

function ingressDependencies(ingress: Resource, index: Index): Dependency[] {
  const backends: Path[] = [
    ['spec', 'defaultBackend'],
    ...getList(ingress.body, 'spec', 'rules').flatMap((rule, position) =>
      getList(rule, 'http', 'paths').map((_, each) => ['spec', 'rules', position, 'http', 'paths', each, 'backend']),
    ),
  ];
  const uses = backends
    // To the AWS Load Balancer Controller, this port means that the name is that of an action, not of a Service.
    .filter((path) => getString(ingress.body, ...path, 'service', 'port', 'name') !== 'use-annotation')
    .flatMap((path) => [
      named(ingress, 'Service', [...path, 'service', 'name']),
      typed(ingress, [...path, 'resource']),
    ]);
  return toDependencies(
    ingress,
    index,
    uses.map((use) => ({ ...use, role: 'backend', without: 'requests on that route fail' })),
  );
}
