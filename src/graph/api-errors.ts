// Controllers pass on the API server's errors in their conditions and Events. Those errors name what the server could
// not reach, which is the real cause of the failure.
import { conditionOf } from '../model/conditions.js';
import { typeDefinedBy } from '../model/crd.js';
import { getList, getString } from '../model/json.js';
import { CRD } from '../model/kind-table.js';
import { memoized } from '../model/lazy.js';
import { sortedBy } from '../model/order.js';
import type { Index } from './object-index.js';
import type { Resource } from './resource.js';

export const WEBHOOK_CONFIGURATIONS = [
  'MutatingWebhookConfiguration.admissionregistration.k8s.io',
  'ValidatingWebhookConfiguration.admissionregistration.k8s.io',
];
export const API_SERVICE = 'APIService.apiregistration.k8s.io';

const backendsOf = memoized((index: Index) => {
  const sorted = (...types: string[]): Resource[] =>
    sortedBy(
      types.flatMap((type) => index.ofType(type)),
      ({ id }) => id,
    );
  const byWebhook = new Map<string | undefined, Resource>();
  // The API server calls mutating webhooks first, so of two with one name, that is the one that fails.
  for (const configuration of sorted(...WEBHOOK_CONFIGURATIONS).reverse()) {
    for (const webhook of getList(configuration.body, 'webhooks'))
      byWebhook.set(getString(webhook, 'name'), configuration);
  }
  return { byWebhook, unavailable: sorted(API_SERVICE).filter((each) => conditionOf(each, 'Available', 'False')) };
});

const crdsByType = memoized((index: Index) => new Map(index.ofType(CRD).map((crd) => [typeDefinedBy(crd), crd])));

/** The webhook configuration, CRD or APIService that an error of the API server says it could not reach. */
export function findUnreachableBackend(message: string | undefined, index: Index): Resource | undefined {
  if (message === undefined) return undefined;
  const { byWebhook, unavailable } = backendsOf(index);
  const webhook = /failed calling (?:admission )?webhook \\*"([^"\\]+)/.exec(message)?.[1];
  if (webhook !== undefined) return byWebhook.get(webhook);
  const [, group, kind = ''] = /conversion webhook for ([\w.-]+)\/\w+, Kind=(\w+) failed/.exec(message) ?? [];
  if (group !== undefined) return crdsByType(index).get(`${kind}.${group}`);
  return unavailable.find(({ body }) => {
    const served = getString(body, 'spec', 'group') ?? '';
    // Discovery lists `metrics.k8s.io/v1beta1:`, and a request ends in `(get pods.metrics.k8s.io)`.
    const request = /\(\w+ [\w-]+\.([\w.-]+)/.exec(message)?.[1];
    return request === served || message.includes(` ${served}/${getString(body, 'spec', 'version') ?? ''}:`);
  });
}
