// A real capture with secrets planted in it at random, and a search for what is left of them in an output.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { load } from '../../src/index.js';
import { helmRecord, object } from './objects.js';

const base64 = (text: string) => Buffer.from(text).toString('base64');
const secretWith = (id: string, key: string, text: string) =>
  object(`Secret/shop/${id}`, { data: { [key]: base64(text) } });
const application = (id: string, helm: object) =>
  object(`Application.argoproj.io/argocd/${id}`, { spec: { source: { chart: 'wiki', helm } } });
const configMap = (id: string, file: string) => object(`ConfigMap/shop/${id}`, { data: { file } });
const custom = (id: string, spec: object) => object(`Server.example.org/shop/${id}`, { spec });
const deployment = (id: string, container: object) =>
  object(`Deployment.apps/shop/${id}`, { spec: { template: { spec: { containers: [{ name: 'a', ...container }] } } } });

/** The places where a cluster keeps a credential. A message that quotes it gives no hint of what it is. */
export const HOMES: Record<string, (secret: string, id: string) => object> = {
  'a Secret': (secret, id) => secretWith(id, 'password', secret),
  'a Secret, under any key': (secret, id) => secretWith(id, 'value', secret),
  "a Secret's config file": (secret, id) => secretWith(id, 'app.ini', `[db]\nhost = db\npassword = ${secret}\n`),
  "a Secret's URL": (secret, id) => secretWith(id, 'uri', `postgres://app:${secret}@db:5432/shop`),
  'a registry login': (secret, id) =>
    secretWith(id, '.dockerconfigjson', JSON.stringify({ auths: { r: { auth: base64(`robot:${secret}`) } } })),
  'a Helm record': (secret, id) => helmRecord(`shop/${id}`, 1, { config: { db: { password: secret } } }),
  "a HelmRelease's values": (secret, id) =>
    object(`HelmRelease.helm.toolkit.fluxcd.io/shop/${id}`, { spec: { values: { auth: { apiKey: secret } } } }),
  'an Argo CD parameter': (secret, id) => application(id, { parameters: [{ name: 'db.password', value: secret }] }),
  "Argo CD's values text": (secret, id) => application(id, { values: `db:\n  password: ${secret}\n` }),
  'a Flux variable': (secret, id) =>
    object(`Kustomization.kustomize.toolkit.fluxcd.io/shop/${id}`, {
      spec: { postBuild: { substitute: { API_TOKEN: secret } } },
    }),
  'an environment variable': (secret, id) => deployment(id, { env: [{ name: 'DB_PASSWORD', value: secret }] }),
  'an argument': (secret, id) => deployment(id, { args: ['--client-secret', secret] }),
  "a ConfigMap's config file": (secret, id) =>
    object(`ConfigMap/shop/${id}`, { data: { 'app.yaml': `smtp:\n  user: shop\n  password: "${secret}"\n` } }),
  'a YAML block': (secret, id) => configMap(id, `db:\n  password: >-\n    ${secret}\n  host: db\n`),
  'a YAML list': (secret, id) => configMap(id, `api_keys:\n  - ${secret}\n`),
  'a JSON map': (secret, id) => configMap(id, `{"passwords":{"reporter":"${secret}"}}`),
  'an XML attribute': (secret, id) => configMap(id, `<property name="password" value="${secret}"/>`),
  'an SQL script': (secret, id) => configMap(id, `CREATE USER app IDENTIFIED BY '${secret}';`),
  'cloud-init': (secret, id) => custom(id, { userData: `#cloud-config\nchpasswd:\n  list: |\n    ${secret}\n` }),
  "a k3s HelmChart's values": (secret, id) =>
    object(`HelmChart.helm.cattle.io/shop/${id}`, { spec: { valuesContent: `auth:\n  root: ${secret}\n` } }),
  'a map of passwords': (secret, id) => custom(id, { passwords: { reporter: secret } }),
  'a private JWK': (secret, id) => custom(id, { jwk: { kty: 'EC', crv: 'P-256', d: secret } }),
  'a JSON patch to a Secret': (secret, id) =>
    custom(id, { patch: [{ op: 'add', path: '/stringData/motd', value: secret }] }),
  "sqlcmd's arguments": (secret, id) => deployment(id, { command: ['sqlcmd', '-U', 'sa', '-P', secret] }),
  "mongosh's command line": (secret, id) => deployment(id, { command: ['sh', '-c', `mongosh -p ${secret} db`] }),
};

/** Credentials that nothing in the capture holds, and that are known by their form alone. */
export const FORMS: Record<string, (secret: string) => string> = {
  'a JWT': (secret) => `eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJ4In0.${secret}`,
  'an access token': (secret) => `ghp_${secret}`,
  'a private key': (secret) => `-----BEGIN RSA PRIVATE KEY-----\n${secret}\n${secret}==\n-----END RSA PRIVATE KEY-----`,
  'an Authorization header': (secret) => `Authorization: Bearer ${secret}`,
  'a URL': (secret) => `amqp://shop:${secret}@queue:5672/`,
  'a connection string': (secret) => `Server=db;User Id=shop;Password=${secret};Encrypt=true`,
  'a map of headers': (secret) => `map[Accept:[*/*] X-Api-Key:[${secret}]]`,
  'an SQL statement': (secret) => `ALTER USER app IDENTIFIED BY '${secret}'`,
  'a flag': (secret) => `--db-password=${secret}`,
};

export interface Plant {
  where: string;
  secret: string;
  /** Which fields quote it, as fractions of the list of all fields. */
  fields: number[];
  /** How much text comes before it, so that it falls on both sides of where long messages are cut. */
  padding: number;
}

const secrets = fc.uint8Array({ minLength: 18, maxLength: 18 }).map((bytes) => {
  const letters = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';
  return `Zq7${Array.from(bytes, (byte, position) => letters[(byte + 7 * position) % letters.length]).join('')}`;
});

/** One secret for each home and each form. */
export const plants: fc.Arbitrary<Plant[]> = fc.noBias(
  fc.tuple(
    ...[...Object.keys(HOMES), ...Object.keys(FORMS)].map((where) =>
      fc.record({
        where: fc.constant(where),
        secret: secrets,
        fields: fc.array(
          fc.nat(9999).map((n) => n / 10_000),
          { minLength: 25, maxLength: 25 },
        ),
        padding: fc.nat(60),
      }),
    ),
  ),
);

export const WORKLOAD = 'Deployment.apps/shop/api';
export const POD = 'api-6c9f7d8b54-x7k2p';
const LOG = `cluster-resources/pods/logs/shop/${POD}/api-previous.log`;
/** Fields that ids are made of. Names are not secret, and an object without them is not read. */
const IDENTITY = /^(apiVersion|kind|name|namespace|uid|group|plural|managedFields|openAPIV3Schema)$/;

function stringFields(value, found: [object, string][] = []) {
  for (const key of Object.keys(value)) {
    if (IDENTITY.test(key)) continue;
    if (typeof value[key] === 'string') found.push([value, key]);
    else if (value[key] && typeof value[key] === 'object') stringFields(value[key], found);
  }
  return found;
}

let samples: Promise<string> | undefined;
async function sampleObjects() {
  samples ??= Promise.all([load('samples/incident.yaml'), load('samples/support-bundle')]).then((snapshots) =>
    JSON.stringify(snapshots.flatMap(({ objects }) => objects.map(({ body }) => body))),
  );
  return JSON.parse(await samples);
}

/** The files of a support bundle. Besides the random fields, every secret is in the places that are always shown. */
export async function plantedBundle(planted: Plant[]): Promise<Record<string, string>> {
  const items = await sampleObjects();
  const fields = stringFields(items.filter(({ kind }) => kind !== 'Secret'));
  const workload = items.find(
    ({ kind, metadata }) => kind === 'Deployment' && metadata.name === 'api' && metadata.namespace === 'shop',
  );
  const revision = items.find(({ metadata }) => metadata.name === 'api-6c9f7d8b54');
  const log: string[] = [];
  for (const [position, { where, secret, fields: chosen, padding }] of planted.entries()) {
    const quote = FORMS[where]?.(secret) ?? secret;
    const message = `${'word '.repeat(padding)}refused ${quote} ${'word '.repeat(60 - padding)}`;
    for (const fraction of chosen) {
      const [holder, key] = fields[Math.floor(fraction * fields.length)];
      holder[key] += ` ${quote} `;
    }
    for (const { spec } of [workload, revision]) spec.template.spec.containers[0].args.push(quote);
    const id = `planted-${position}`;
    const involvedObject = { apiVersion: 'apps/v1', kind: 'Deployment', namespace: 'shop', name: 'api' };
    items.push(
      object(`Event/shop/${id}`, {
        involvedObject,
        type: 'Warning',
        reason: id,
        message,
        eventTime: '2026-03-10T11:01:00Z',
      }),
      object(`Job.example.org/shop/${id}`, { status: { conditions: [{ type: 'Stalled', status: 'True', message }] } }),
      ...(HOMES[where] ? [HOMES[where](secret, id)] : []),
    );
    log.push(`error: ${quote}`);
  }
  return {
    'version.yaml': readFileSync('samples/support-bundle/version.yaml', 'utf8'),
    'cluster-resources/all.json': JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
    [LOG]: `${log.join('\n')}\n`,
  };
}

/** The plants of which ten characters in a row, or the whole in base64, are in the text. */
export function leaksIn(text: string, planted: Plant[]): string[] {
  return planted.flatMap(({ where, secret }) => {
    const parts = [secret.slice(0, 10), secret.slice(-10), base64(secret)];
    const at = parts.map((part) => text.indexOf(part)).find((index) => index >= 0);
    return at === undefined ? [] : `${where}: ${text.slice(Math.max(0, at - 120), at + 40)}`;
  });
}
