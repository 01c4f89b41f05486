// Troubleshoot support bundles. A file that parses lists its kind in full; a custom kind with no objects has no file.
import { groupOf, typeOf } from '../../model/id.js';
import { getString } from '../../model/json.js';
import type { FileContents, TypeMeta } from '../contents.js';
import type { CoverageBuilder } from '../coverage.js';
import { builtInType, isIntact, rootBefore, wholeListing, type Bundle, type Format } from './format.js';

const LIST_PATH = /(?<=^|\/)cluster-resources\/([^/]+?)(?:\/([^/]+))?\.json$/;
const CUSTOM_PATH = /^cluster-resources\/custom-resources\/([^/]+?)(?:\/([^/]+))?\.(?:json|yaml)$/;
const PLURALS: Partial<Record<string, string>> = {
  ingress: 'ingresses',
  pvcs: 'persistentvolumeclaims',
  pvs: 'persistentvolumes',
  'network-policy': 'networkpolicies',
  'resource-quota': 'resourcequotas',
};

function typeAt(path: string): { meta: TypeMeta; namespace: string } | undefined {
  const [, folder = '', namespace = ''] = LIST_PATH.exec(path) ?? [];
  const meta = folder === '' ? undefined : builtInType(PLURALS[folder] ?? folder);
  return meta && { meta, namespace };
}

export const troubleshoot: Format = {
  name: 'support-bundle',

  rootOf(file) {
    const [listing] = file.listings;
    const isManifest = listing?.objects.some(({ live }) => !live) ?? true;
    return !isManifest && typeAt(file.file) ? rootBefore(file, LIST_PATH) : undefined;
  },

  read(bundle, coverage) {
    const namespaces = new Set<string>();
    for (const [path, file] of bundle.files) {
      const place = typeAt(path);
      if (!place) continue;
      const { meta, namespace } = place;
      file.assumeType(meta);
      const listing = wholeListing(file);
      // Namespaces come as a bare array when only some were asked for.
      if (!listing || (meta.kind === 'Namespace' && listing.header === null)) continue;
      const type = listing.type ?? typeOf({ group: groupOf(meta.apiVersion), kind: meta.kind });
      coverage.addListing(type, namespace, file.file);
      if (type === 'Pod') namespaces.add(namespace);
    }
    readCustomKinds(bundle, namespaces, coverage);
    return { serverVersion: getString(bundle.files.get('cluster-info/cluster_version.json')?.others[0], 'string') };
  },
};

function readCustomKinds(bundle: Bundle, namespaces: ReadonlySet<string>, coverage: CoverageBuilder): void {
  const written = new Set<string>();
  const scopes = new Set<string>();
  for (const [path, file] of bundle.files) {
    const [, definition, namespace = ''] = CUSTOM_PATH.exec(path) ?? [];
    if (definition === undefined || definition.endsWith('-errors')) continue;
    written.add(`${definition}/${namespace}`);
    scopes.add(namespace === '' ? 'Cluster' : 'Namespaced');
    const type = wholeListing(file)?.objects[0]?.type;
    if (type !== undefined) coverage.addListing(type, namespace, file.file);
  }
  const errors = bundle.files.get('cluster-resources/custom-resources/custom-resources-errors.json');
  const definitions = bundle.files.get('cluster-resources/custom-resource-definitions.json');
  if (!definitions || !isIntact(bundle) || errors?.problems.intact === false) return;
  const failures = describeFailures(errors);
  for (const { name, body } of definitions.objects) {
    const scope = getString(body, 'spec', 'scope') ?? '';
    // Older collectors skip custom kinds, so a missing file counts only beside another of its scope.
    if (!scopes.has(scope) || failures.includes(name)) continue;
    const type = typeOf({
      group: getString(body, 'spec', 'group') ?? '',
      kind: getString(body, 'spec', 'names', 'kind') ?? '',
    });
    const reason = `${definitions.file} defines that kind, and the bundle has a file wherever it has objects`;
    const candidates = scope === 'Cluster' ? [''] : [...namespaces];
    coverage.add({ types: [type], namespaces: candidates.filter((each) => !written.has(`${name}/${each}`)), reason });
  }
}

function describeFailures(errors: FileContents | undefined): string {
  return JSON.stringify(errors?.others ?? []);
}
