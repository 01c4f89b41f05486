// The Services that the API server itself calls: for admission webhooks, conversion webhooks and aggregated APIs.
import { API_SERVICE, WEBHOOK_CONFIGURATIONS } from '../../../graph/api-errors.js';
import { refTo, type Index } from '../../../graph/object-index.js';
import type { Resource } from '../../../graph/resource.js';
import { proof, type Proof } from '../../../model/evidence.js';
import { getField, getList, getString, getStrings, type Json, type Path } from '../../../model/json.js';
import { CRD } from '../../../model/kind-table.js';
import { memoized } from '../../../model/lazy.js';
import { sortedBy, unique } from '../../../model/order.js';
import { listed } from '../../../model/words.js';

export const CALLERS = [...WEBHOOK_CONFIGURATIONS, API_SERVICE, CRD];

export interface ApiCall {
  /** The webhook configuration, APIService or CRD that tells the API server to call the Service. */
  readonly caller: Resource;
  readonly service: Resource;
  /** What the Service is to the caller. */
  readonly role: string;
  /** Whether requests fail when the Service does not answer. */
  readonly required: boolean;
  /** What happens then, as a clause. */
  readonly without: string;
  /** The entry of `webhooks`, for an admission webhook. */
  readonly webhook?: Json;
  readonly proof: Proof;
}

export function callsOf(caller: Resource, index: Index): ApiCall[] {
  const call = (path: Path, describe: () => Omit<ApiCall, 'caller' | 'service' | 'proof'>): ApiCall[] => {
    const name = getString(caller.body, ...path, 'name');
    const namespace = getString(caller.body, ...path, 'namespace');
    if (name === undefined || namespace === undefined) return [];
    const service = index.resolve(refTo('Service', namespace, name), caller);
    return [{ caller, service, proof: proof(caller, path, `is ${namespace}/${name}`), ...describe() }];
  };
  if (caller.type === API_SERVICE) {
    const without = 'its API is not served, and no Namespace can finish deleting';
    return call(['spec', 'service'], () => ({ role: 'backend', required: true, without }));
  }
  if (caller.type === CRD) {
    if (getString(caller.body, 'spec', 'conversion', 'strategy') !== 'Webhook') return [];
    const field = caller.apiVersion.endsWith('/v1beta1') ? ['webhookClientConfig'] : ['webhook', 'clientConfig'];
    return call(['spec', 'conversion', ...field, 'service'], () => ({
      role: 'conversion webhook',
      required: versionsInUse(caller).length > 1,
      without: 'its objects cannot be read or deleted in any version but the one they are stored in',
    }));
  }
  return getList(caller.body, 'webhooks').flatMap((webhook, position) =>
    call(['webhooks', position, 'clientConfig', 'service'], () => {
      // The default changed from Ignore to Fail with v1.
      const policy = getString(webhook, 'failurePolicy') ?? (caller.apiVersion.endsWith('/v1') ? 'Fail' : 'Ignore');
      const required = policy === 'Fail' && getList(webhook, 'rules').length > 0;
      const without = required ? `the API server refuses ${describeRequests(webhook)}` : 'the API server skips it';
      return { role: 'webhook server', required, without, webhook };
    }),
  );
}

export function servedVersionsOf({ body }: Resource): string[] {
  return getList(body, 'spec', 'versions')
    .filter((version) => getField(version, 'served') !== false)
    .flatMap((version) => getString(version, 'name') ?? []);
}

/** With only one version there is nothing to convert, and the webhook is never called. */
function versionsInUse(crd: Resource): string[] {
  return unique([...servedVersionsOf(crd), ...getStrings(crd.body, 'status', 'storedVersions')]);
}

/** `CREATE and UPDATE requests for pods`. */
function describeRequests(webhook: Json): string {
  const all = (field: string): string[] => unique(getList(webhook, 'rules').flatMap((rule) => getStrings(rule, field)));
  const operations = all('operations').includes('*') ? 'all' : listed(all('operations'));
  const resources = all('resources').some((each) => each.startsWith('*')) ? '' : ` for ${listed(all('resources'))}`;
  return `${operations} requests${resources} that the webhook selects`;
}

/** Every call that requests depend on, in the order of the callers' ids. */
export const requiredCallsIn = memoized((index: Index) =>
  sortedBy(
    CALLERS.flatMap((type) => index.ofType(type)).flatMap((caller) => callsOf(caller, index)),
    ({ caller }) => caller.id,
  ).filter(({ required }) => required),
);
