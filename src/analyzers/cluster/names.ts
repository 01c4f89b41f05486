// Says which of a repository's clusters a finding is about.
import type { Graph } from '../../graph/graph.js';
import { memoized } from '../../model/lazy.js';
import { groupBy, unique } from '../../model/order.js';
import { listed } from '../../model/words.js';
import type { Raised } from '../check/raised.js';
import { nameOfCluster } from './clusters.js';
import { placeInput } from './placed-objects.js';

const MOST_NAMES = 5;

const namesIn = memoized((input: Graph) => {
  const named = (input.index.repository ? placeInput(input).copies : []).flatMap(({ object, target }) => {
    const name = nameOfCluster(target);
    return name === undefined ? [] : { object, name };
  });
  const byObject = groupBy(named, ({ object }) => object);
  // A folder that several clusters build is reported once, for all of them.
  const failures = (input.index.repository?.runs ?? []).flatMap(({ deployer, followedPaths }) =>
    followedPaths.flatMap(({ build }) => build.failures.map(({ key }) => ({ key, deployer }))),
  );
  return {
    byObject,
    byFailure: groupBy(failures, ({ key }) => key),
    isSeveral: new Set(named.map(({ name }) => name)).size > 1,
  };
});

export function hasSeveralClusters(input: Graph): boolean {
  return namesIn(input).isSeveral;
}

/** Where the input has several clusters, the message starts with them, so that every format shows them. */
export function withClusters(raised: Raised, input: Graph = raised.graph, known?: readonly string[]): Raised {
  if (raised.clusters ?? (!known && !input.index.repository)) return raised;
  const { report } = raised;
  const { byObject, byFailure, isSeveral } = namesIn(input);
  const objects = byFailure.get(report.key ?? '')?.map(({ deployer }) => deployer) ?? [report.object];
  const names = known ?? objects.flatMap((each) => (each && byObject.get(each)?.map(({ name }) => name)) ?? []);
  const clusters = unique(names).sort();
  const message =
    isSeveral && clusters.length > 0 ? `In ${listed(clusters, MOST_NAMES)}: ${report.message}` : report.message;
  return { ...raised, clusters, report: { ...report, message } };
}
