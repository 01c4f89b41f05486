// A Deployment that kro owns, with more writers.
import { minutesAgo, object, writer } from './objects.js';

export const [OWNER, WEB] = ['WebApp.kro.run/shop/web', 'Deployment.apps/shop/web'];
export const owned = (writers: object[], fields = {}) => [
  object(OWNER),
  object(WEB, {
    labels: { 'kro.run/instance-id': OWNER },
    creationTimestamp: minutesAgo(60),
    writers: [writer('kro.run/applyset', ['spec.a'], { time: minutesAgo(60) }), ...writers],
    ...fields,
  }),
];
export const rawWriter = (manager, fieldsV1, minutes = 1) => ({
  manager,
  operation: 'Update',
  time: minutesAgo(minutes),
  fieldsV1,
});
