// Writes src/model/kubernetes-types.json from upstream's published types. It needs Go, which downloads the modules.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';
import { kindsOfCrd } from './crd-types.mjs';
import { createGoReader } from './go-types.mjs';

const KUBERNETES = '1.38';
const GO_MODULES = {
  'k8s.io/api': 'v0.38.0',
  'k8s.io/apimachinery': 'v0.38.0',
  'k8s.io/apiextensions-apiserver': 'v0.37.2',
  'k8s.io/kube-aggregator': 'v0.38.0',
  // This is the last release with a tag. Fields never change their numbers, so later ones are only left unread.
  'github.com/openshift/api': 'v3.9.0+incompatible',
};
const OPENSHIFT_GROUPS = ['apps', 'build', 'image', 'route', 'template', 'user'];
const CRD_FOLDERS = {
  'github.com/argoproj/argo-cd/v3@v3.6.7': 'manifests/crds',
  'github.com/fluxcd/helm-controller@v1.7.3': 'config/crd/bases',
  'github.com/fluxcd/kustomize-controller@v1.10.3': 'config/crd/bases',
  'github.com/fluxcd/notification-controller@v1.10.2': 'config/crd/bases',
  'github.com/fluxcd/source-controller@v1.10.3': 'config/crd/bases',
};

const REQUIRED = new Set(readFileSync(new URL('required.txt', import.meta.url), 'utf8').match(/^\w+\.\w+$/gm));

const download = (module) =>
  JSON.parse(execFileSync('go', ['mod', 'download', '-json', module], { cwd: tmpdir(), encoding: 'utf8' })).Dir;
const folders = Object.entries(GO_MODULES).map(([module, version]) => [module, download(`${module}@${version}`)]);

function folderOf(path) {
  const [module, folder] = folders.find(([each]) => `${path}/`.startsWith(`${each}/`)) ?? [];
  if (!module) throw new Error(`Add the module of ${path} to GO_MODULES.`);
  return join(folder, path.slice(module.length));
}

const types = {};
const namesByFields = new Map();

/** The versions of a kind share most of their types, so equal types are kept once. */
function addType(name, fields) {
  const text = fields
    .map(({ name: field, type, number, flags }) => [field, type, number, ...flags].join(' '))
    .join(', ');
  const key = `${name} ${text}`;
  if (!namesByFields.has(key)) {
    let unique = name;
    for (let count = 2; unique in types; count += 1) unique = `${name}-${count}`;
    types[unique] = text;
    namesByFields.set(key, unique);
  }
  return namesByFields.get(key);
}

const isStable = (path) => /\/v\d+$/.test(path);
// Beta versions filled in more fields by default, such as a Deployment's selector.
const isRequired = (path, field) => isStable(path) && REQUIRED.has(field);
const kindsOfPackage = createGoReader({ folderOf, addType, isRequired });

function kindsIn(path) {
  const group = /\bGroupName += "(.*)"/.exec(readFileSync(join(folderOf(path), 'register.go'), 'utf8'))[1];
  const apiVersion = [group, path.split('/').at(-1)].filter(Boolean).join('/');
  return kindsOfPackage(path).map(([kind, type]) => [`${apiVersion} ${kind}`, type]);
}

const versionsIn = (path) =>
  readdirSync(folderOf(path))
    .filter((name) => /^v\d/.test(name) && existsSync(join(folderOf(path), name, 'register.go')))
    .map((name) => `${path}/${name}`);

const packages = [
  ...readdirSync(folderOf('k8s.io/api'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `k8s.io/api/${name}`),
  'k8s.io/apiextensions-apiserver/pkg/apis/apiextensions',
  'k8s.io/kube-aggregator/pkg/apis/apiregistration',
].flatMap(versionsIn);

// Stable versions come first, so that their types get the plain names.
const builtIn = [...packages.filter(isStable), ...packages.filter((path) => !isStable(path))].flatMap(kindsIn);
const custom = Object.entries(CRD_FOLDERS).flatMap(([module, below]) => {
  const folder = join(download(module), below);
  return readdirSync(folder)
    .map((file) => parse(readFileSync(join(folder, file), 'utf8')))
    .filter(({ kind }) => kind === 'CustomResourceDefinition')
    .flatMap((crd) => kindsOfCrd(crd, addType));
});
const openShift = OPENSHIFT_GROUPS.flatMap((group) => kindsIn(`github.com/openshift/api/${group}/v1`));

// Every kind has its metadata in field 1, so this much can be read of a kind that is not in the table.
addType('PartialObjectMetadata', [{ name: 'metadata', type: 'ObjectMeta', number: 1, flags: [] }]);

const table = {
  madeBy: 'scripts/kubernetes-types/generate.mjs',
  sources: [...Object.entries(GO_MODULES).map((pair) => pair.join('@')), ...Object.keys(CRD_FOLDERS)],
  kubernetes: KUBERNETES,
  kinds: Object.fromEntries([...builtIn, ...custom]),
  decodedOnly: Object.fromEntries(openShift),
  types,
};
writeFileSync('src/model/kubernetes-types.json', `${JSON.stringify(table, null, 2)}\n`);
