// Which clusters get a bundle, and with which of its customizations.
// https://github.com/rancher/fleet/blob/3b2c622ce/internal/cmd/controller/target/matcher/bundlematch.go
import { assumedName, labelChoicesOf } from '../../../manifests/assumed-clusters.js';
import type { BuildContext } from '../../../manifests/delivery.js';
import { getField, getList, getRecord, getString, type Json, type StringMap } from '../../../model/json.js';
import { labelSelector } from '../../../model/selector.js';
import { CLUSTER } from '../names.js';

/** Rancher gives a cluster a generated name, and keeps the one that people use in this label. */
const DISPLAY_NAME = 'management.cattle.io/cluster-display-name';

interface Cluster {
  readonly name: string;
  readonly labels: StringMap;
  /** It is known only from a target, so it may have other labels too. */
  readonly assumed: boolean;
}

export interface Destination {
  readonly cluster: string;
  /** The place of the customization that applies there, if one does. */
  readonly customization: number | undefined;
}

/**
 * The first customization that matches a cluster applies to it. One that may match an assumed cluster stands for a
 * cluster of its own, so that every customization is followed.
 */
export function destinationsOf(
  targets: readonly Json[],
  customizations: readonly Json[],
  workspace: string,
  context: BuildContext,
): Destination[] {
  const clusters = new Map(
    targets.flatMap((target) => clustersOf(target, workspace, context)).map((each) => [each.name, each]),
  );
  return [...clusters.values()].flatMap((cluster) => {
    const destinations: Destination[] = [];
    for (const [customization, target] of customizations.entries()) {
      const match = matches(target, cluster);
      if (match === 'yes') return [...destinations, { cluster: cluster.name, customization }];
      const variant = `${cluster.name}/${getString(target, 'name') ?? customization}`;
      if (match === 'maybe') destinations.push({ cluster: variant, customization });
    }
    return [...destinations, { cluster: cluster.name, customization: undefined }];
  });
}

function clustersOf(target: Json, workspace: string, context: BuildContext): Cluster[] {
  const known = [...context.clusters, ...context.list(CLUSTER, ({ namespace }) => namespace === workspace)]
    .map(({ name, labels = {} }): Cluster => ({ name, labels: { [DISPLAY_NAME]: name, ...labels }, assumed: false }))
    .filter((cluster) => matches(target, cluster) !== 'no');
  if (known.length > 0) return known;
  const group = getString(target, 'clusterGroup');
  return labelChoicesOf(getField(target, 'clusterSelector')).map((labels) => {
    const name = getString(target, 'clusterName') ?? labels[DISPLAY_NAME];
    return name === undefined
      ? { name: assumedName({ ...labels, group }), labels, assumed: true }
      : { name, labels: { [DISPLAY_NAME]: name, ...labels }, assumed: true };
  });
}

/** Every criterion of a target must hold, and a target without any matches nothing. */
function matches(target: Json, { name, labels, assumed }: Cluster): 'yes' | 'maybe' | 'no' {
  const { clusterName, clusterSelector, clusterGroup, clusterGroupSelector } = getRecord(target);
  if (!(clusterName ?? clusterSelector ?? clusterGroup ?? clusterGroupSelector)) return 'no';
  // Each test gives undefined where the cluster is not known well enough.
  const results: (boolean | undefined)[] = (clusterGroup ?? clusterGroupSelector) ? [undefined] : [];
  if (clusterName)
    results.push(DISPLAY_NAME in labels ? [name, labels[DISPLAY_NAME]].includes(getString(clusterName)) : undefined);
  const tests = [
    ...Object.entries(getRecord(clusterSelector, 'matchLabels')).map(([key, value = null]) => ({
      key,
      operator: 'In',
      values: [value],
    })),
    ...getList(clusterSelector, 'matchExpressions'),
  ];
  for (const test of tests) {
    const isKnown = !assumed || (getString(test, 'key') ?? '') in labels;
    results.push(isKnown ? labelSelector({ matchExpressions: [test] })(labels) : undefined);
  }
  if (results.includes(false)) return 'no';
  return results.includes(undefined) ? 'maybe' : 'yes';
}
