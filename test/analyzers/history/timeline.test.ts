import { describe, expect, it } from 'vitest';
import { timelineOf } from '../../../src/index.js';
import { cluster, minutesAgo, object } from '../../support/objects.js';
import { owned, OWNER, rawWriter, WEB } from '../../support/writers.js';

describe('the timeline', () => {
  const event = (name, minutes, group = '') =>
    object(`Event${group}/shop/${name}`, {
      [group ? 'regarding' : 'involvedObject']: {
        apiVersion: 'apps/v1',
        kind: 'Deployment',
        namespace: 'shop',
        name: 'web',
      },
      reason: 'Slow',
      [group ? 'note' : 'message']: 'again',
      eventTime: minutesAgo(minutes),
    });
  const objects = [
    ...owned([rawWriter('kubectl-edit', { 'f:spec': { 'f:replicas': {} } }, 20)], { deletionTimestamp: minutesAgo(2) }),
    event('a', 10),
    event('a', 10, '.events.k8s.io'),
    event('b', 5),
  ];
  const typesOf = async (options = {}) => {
    const { graph, node } = await cluster(objects);
    return timelineOf(graph, node(OWNER), options).happenings.map(({ type, count }) =>
      [type, count].filter(Boolean).join(' x'),
    );
  };

  it('orders a tree, and folds repeats without counting an Event twice', async () => {
    expect(await typesOf()).toEqual(['created', 'edit', 'event x2', 'deleted']);
  });

  it('keeps to a span', async () => {
    expect(await typesOf({ since: Date.parse(minutesAgo(30)), until: Date.parse(minutesAgo(15)) })).toEqual(['edit']);
  });
});

describe('the timeline of warnings and changes', () => {
  const warning = (pod: string, minutes: number, type = 'Warning') =>
    object(`Event/shop/${pod}.${minutes}`, {
      involvedObject: { apiVersion: 'v1', kind: 'Pod', namespace: 'shop', name: pod },
      type,
      reason: 'Unhealthy',
      message: `probe of ${pod} failed`,
      eventTime: minutesAgo(minutes),
    });
  const objects = [
    ...owned([rawWriter('kubectl-edit', { 'f:spec': { 'f:replicas': {} } }, 20)]),
    ...['a', 'b'].map((name) => object(`Pod/shop/${name}`, { owners: [WEB], creationTimestamp: minutesAgo(19) })),
    ...[warning('a', 18), warning('b', 17), warning('a', 16, 'Normal'), warning('b', 3)],
  ];
  const only = async (...categories) =>
    timelineOf((await cluster(objects)).graph, undefined, { only: categories }).happenings;

  it("folds a burst of one warning across a workload's Pods, but not a later burst", async () => {
    expect(await only('warnings')).toMatchObject([
      { object: 'Pod/shop/a', others: ['Pod/shop/b'], count: 2, until: minutesAgo(17) },
      { object: 'Pod/shop/b', time: minutesAgo(3) },
    ]);
  });

  it('counts an edit as a change, but not the Pods that it led to', async () => {
    expect(await only('changes')).toMatchObject([{ type: 'edit', object: WEB }]);
  });
});
