import { expect, it } from 'vitest';
import { cluster, conditions, minutesAgo, object } from '../../../support/objects.js';

const WEB = 'Deployment.apps/shop/web';

it.each([
  ['CronJob.batch/shop/report', { spec: { suspend: true } }, true, 'unknown'],
  [
    WEB,
    {
      generation: 3,
      status: { observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 },
    },
    false,
    'progressing',
  ],
  [WEB, { status: conditions('Progressing=False/ProgressDeadlineExceeded') }, false, 'degraded'],
])('judges the pause and health of %s (case %#)', async (id, fields, paused, health) => {
  expect((await cluster([object(id, fields)])).explain(id)).toMatchObject({ paused, health });
});

it.each([
  [minutesAgo(5), 'note'],
  [minutesAgo(90), 'error'],
])('judges a failed Job whose CronJob last succeeded at %s as a %s', async (lastSuccessfulTime, severity) => {
  const [cron, job] = ['CronJob.batch/shop/report', 'Job.batch/shop/report-1'];
  const status = { conditions: [{ type: 'Failed', status: 'True', lastTransitionTime: minutesAgo(60) }] };
  const { findings } = await cluster([
    object(cron, { status: { lastSuccessfulTime } }),
    object(job, { owners: [cron], status }),
  ]);
  expect(findings()).toEqual([`${severity} unhealthy ${job}`]);
});
