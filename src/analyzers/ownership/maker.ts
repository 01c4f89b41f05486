// Who made an object that nothing owns. A person is named only when the input shows one.
import type { Graph } from '../../graph/graph.js';
import { installationsOf } from '../../graph/installations.js';
import type { Resource } from '../../graph/resource.js';
import { getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { writersOf } from '../../model/managed-fields.js';
import { appliedTo } from '../history/drift.js';
import { wasCreatedByPerson } from '../history/writers.js';

export interface Maker {
  readonly is: 'person' | 'system' | 'unknown';
  /** In words, as a clause. */
  readonly why: string;
}

const INSTANCE = 'app.kubernetes.io/instance';
/** The add-on manager applies these with kubectl. */
const ADD_ON_LABELS = ['addonmanager.kubernetes.io/mode', 'kubernetes.io/cluster-service'];
const BY_HAND: Maker = { is: 'person', why: 'applied by hand' };
const CLUSTER_COMPONENT: Maker = { is: 'system', why: "one of the cluster's own components" };

export function makerOf(object: Resource, graph: Graph): Maker {
  const generated = graph.whySystemGenerated(object);
  if (generated !== undefined) return { is: 'system', why: generated };
  if (ADD_ON_LABELS.some((key) => key in object.labels)) return CLUSTER_COMPONENT;
  if (wasCreatedByPerson(object, graph)) return BY_HAND;
  // Deployers write the last-applied annotation as kubectl does, and only managedFields tells them apart.
  if (writersOf(object).length === 0 && appliedTo(object, graph)) {
    if (mayBeTrackedByLabel(object, graph))
      return { is: 'unknown', why: `nothing in the input claims it, but a deployer may track it by ${INSTANCE}` };
    if (!isClusterComponent(object)) return BY_HAND;
  }
  return isClusterComponent(object) ? CLUSTER_COMPONENT : { is: 'unknown', why: 'nothing in the input claims it' };
}

/** Kubernetes sets `kube-system` and the two `system-` priority classes aside for what makes up the cluster itself. */
export function isClusterComponent({ type, namespace, body, live }: Resource): boolean {
  const priority = [['spec'], ['spec', 'template', 'spec'], ['spec', 'jobTemplate', 'spec', 'template', 'spec']]
    .map((path) => getString(body, ...path, 'priorityClassName'))
    .find(Boolean);
  return live && (type === 'Node' || namespace === 'kube-system' || priority?.startsWith('system-') === true);
}

/** A chart puts the label on the Pods too, while a deployer adds it only to the object itself. */
function mayBeTrackedByLabel({ labels, body }: Resource, graph: Graph): boolean {
  if (labels[INSTANCE] === undefined) return false;
  const isOnPods = getString(body, 'spec', 'template', 'metadata', 'labels', INSTANCE) === labels[INSTANCE];
  return !isOnPods || mayHaveUnseenDeployer(graph);
}

const mayHaveUnseenDeployer = memoized(
  ({ controllers, index, snapshot }: Graph): boolean =>
    !snapshot.coverage.everyKind &&
    controllers.some(
      ({ deployer, images }) => deployer && images?.some((each) => installationsOf(each, index).length > 0),
    ),
);
