import { expect, it } from 'vitest';
import { historyOf } from '../../../src/controllers/flux/status.js';
import { cluster, minutesAgo } from '../../support/objects.js';
import { KS, kustomization, source } from './support.js';

it.each([
  ['main@sha1:abc', [minutesAgo(7)]],
  ['main@sha1:newer', []],
])(
  'dates the applied revision by its artifact when there is no history, and the source is at %s',
  async (revision, times) => {
    const repository = source(undefined, { artifact: { revision, lastUpdateTime: minutesAgo(7) } });
    const { graph, node } = await cluster([repository, kustomization()]);
    expect(historyOf(node(KS), graph).map(({ time }) => time)).toEqual(times);
  },
);
