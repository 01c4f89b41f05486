/** What identifies an object. The core group and the namespace of a cluster-scoped object are empty. */
export interface Ref {
  readonly group: string;
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
}

/** Stands for a part of an id that the evidence does not give. */
export const UNKNOWN = '?';

/** Types are compared and looked up all the time, which is quickest when all objects of one share its string. */
const latestTypes = new Map<string, { group: string; type: string }>();

/** `Deployment.apps`, or `Service` for a core kind. */
export function typeOf({ group, kind }: Pick<Ref, 'group' | 'kind'>): string {
  if (group === '') return kind;
  let latest = latestTypes.get(kind);
  if (latest?.group !== group) latestTypes.set(kind, (latest = { group, type: [kind, group].join('.') }));
  return latest.type;
}

export function formatId(ref: Ref): string {
  return ref.namespace === '' ? `${typeOf(ref)}/${ref.name}` : `${typeOf(ref)}/${ref.namespace}/${ref.name}`;
}

export function parseType(type: string): Pick<Ref, 'group' | 'kind'> {
  const dot = type.indexOf('.');
  return dot < 0 ? { group: '', kind: type } : { group: type.slice(dot + 1), kind: type.slice(0, dot) };
}

export function parseId(id: string): Ref {
  const [type = '', ...rest] = id.split('/');
  const namespace = rest.length > 1 ? (rest.shift() ?? '') : '';
  const { group, kind } = parseType(type);
  return { group, kind, namespace, name: rest.join('/') };
}

export function groupOf(apiVersion: string | undefined): string {
  const slash = apiVersion?.indexOf('/') ?? -1;
  return apiVersion === undefined || slash < 0 ? '' : apiVersion.slice(0, slash);
}

export function versionOf(apiVersion: string): string {
  return apiVersion.slice(apiVersion.indexOf('/') + 1);
}

/** Matches on a dot boundary, so `notkro.run` is not within `kro.run`. */
export function isWithinDomain(group: string, domain: string): boolean {
  return group === domain || group.endsWith(`.${domain}`);
}
