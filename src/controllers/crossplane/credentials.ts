// Where a ProviderConfig gets its credentials from.
import type { Credential } from '../../graph/description.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { isWithinDomain } from '../../model/id.js';
import { getList, getRecord, getString, type Path } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { isNamespacedGroup } from './names.js';

/** The sources that read a Secret, each with the field that names it. The last three are provider-sql's. */
const SECRET_REFERENCES = new Map([
  ['Secret', 'secretRef'],
  // See internal/clients/gcp.go in provider-upjet-gcp.
  ['AccessToken', 'secretRef'],
  ['PostgreSQLConnectionSecret', 'connectionSecretRef'],
  ['MySQLConnectionSecret', 'connectionSecretRef'],
  ['MSSQLConnectionSecret', 'connectionSecretRef'],
]);

/** For these sources, provider-upjet-aws reads a token from a second source. See internal/clients/provider_config.go. */
const TOKEN_CONFIGS = new Map([
  ['WebIdentity', ['webIdentity', 'tokenConfig']],
  ['Upbound', ['upbound', 'webIdentity', 'tokenConfig']],
]);

export function findCredentials(config: Resource, index: Index): Credential[] {
  // Some providers, such as provider-terraform, take a list.
  const listed = getList(config.body, 'spec', 'credentials').map((_, position) => ['spec', 'credentials', position]);
  return [['spec', 'credentials'], ...listed, ['spec', 'identity']].flatMap((path) => readSource(config, path, index));
}

function readSource(config: Resource, path: Path, index: Index): Credential[] {
  const source = getString(config.body, ...path, 'source');
  if (source === undefined) return [];
  const reference = SECRET_REFERENCES.get(source);
  if (reference !== undefined) return [readSecretRef(config, [...path, reference], index)];
  const tokenConfig = TOKEN_CONFIGS.get(source);
  const token = tokenConfig ? readSource(config, [...path, ...tokenConfig], index) : [];
  if (token.some(({ state }) => state !== 'not-needed')) return token;
  const evidence = proof(config, [...path, 'source'], `is ${source}`);
  return [{ state: 'not-needed', why: `the source is ${source}`, proof: evidence }];
}

function readSecretRef(config: Resource, path: Path, index: Index): Credential {
  const [name, key, written] = ['name', 'key', 'namespace'].map((field) => getString(config.body, ...path, field));
  const namespace = name === undefined ? '' : chooseNamespace(config, name, written ?? config.namespace, index);
  if (name === undefined || namespace === '') {
    const why = 'the reference lacks a name or a namespace';
    return { state: 'unresolved', why, proof: proof(config, path, 'is incomplete') };
  }
  const secret = index.resolve(refTo('Secret', namespace, name), config);
  return { ...checkSecret(secret, key), secret, proof: proof(config, path, `names ${nameOf(secret)}`) };
}

/**
 * For a namespaced config, upjet's providers and provider-helm read the Secret from the config's own namespace,
 * whatever the reference says (enrichLocalSecretRefs). provider-kubernetes follows the reference. Other providers
 * may do either, so a Secret in either place counts.
 */
function chooseNamespace({ group, namespace }: Resource, name: string, written: string, index: Index): string {
  if (namespace === '' || !isNamespacedGroup(group) || group === 'kubernetes.m.crossplane.io') return written;
  if (isWithinDomain(group, 'upbound.io') || group === 'helm.m.crossplane.io') return namespace;
  return index.find(refTo('Secret', namespace, name)) ? namespace : written;
}

function checkSecret(secret: Resource, key: string | undefined): Pick<Credential, 'state' | 'why'> {
  if (secret.absence) return { state: isGone(secret) ? 'missing' : 'unreadable', why: secret.absence.why };
  const keys = ['data', 'stringData'].flatMap((field) => Object.keys(getRecord(secret.body, field)));
  if (key === undefined) return { state: 'present', why: 'it is in the input' };
  if (keys.includes(key)) return { state: 'present', why: `it has the key ${key}` };
  return keys.length === 0
    ? { state: 'unreadable', why: 'its data is not in the input' }
    : { state: 'missing', why: `it has no key ${key}` };
}
