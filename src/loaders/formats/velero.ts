// Velero backups. The tarball does not say what was asked for; the Backup that is stored beside it does.
import { getField, getBoolean, getList, getString, getStrings, type Json } from '../../model/json.js';
import { parseTime } from '../../model/time.js';
import type { KubeObject } from '../../model/object.js';
import { holdsLiveObject, isIntact, rootBefore, type Bundle, type Format } from './format.js';

const OBJECT_PATH = /(?<=^|\/)resources\/[^/]+\/(?:v\d[^/]*\/)?(?:namespaces\/[^/]+|cluster)\/[^/]+\.json$/;
const KIND_FILTERS = ['Resources', 'NamespaceScopedResources', 'ClusterScopedResources'];

export const velero: Format = {
  name: 'velero',

  rootOf: (file) => (holdsLiveObject(file) && file.listings.length === 0 ? rootBefore(file, OBJECT_PATH) : undefined),

  read(bundle, coverage) {
    const backup = findBackup(bundle);
    for (const file of bundle.all) if (file.file === backup?.source.file) file.format = velero.name;
    const spec = getField(backup?.body, 'spec');
    const files = [...bundle.files.values()];
    const isWhole = isIntact(bundle) && files.every(({ problems }) => problems.intact || !problems.meant);
    if (backup && isWhole && getString(backup.body, 'status', 'phase') === 'Completed' && !selectsObjects(spec)) {
      const types = new Set(files.flatMap(({ objects }) => objects.map(({ type }) => type)));
      const everyKind = KIND_FILTERS.every((what) => takesAll(spec, what));
      const reason = `the completed Backup in ${backup.source.file} covers that kind`;
      coverage.addRule((type, namespace) => {
        // A filter names resources as kubectl does, so an object that came through is the surest sign of a match.
        const kindTaken = everyKind || (types.has(type) && namespace !== '');
        return kindTaken && takesNamespace(spec, namespace) ? reason : undefined;
      });
    }
    return { capturedAt: parseTime(getString(backup?.body, 'status', 'completionTimestamp')) };
  },
};

function findBackup({ root, all }: Bundle): KubeObject | undefined {
  return all
    .filter(({ file }) => /(?:^|\/)velero-backup\.json$/.test(file))
    .flatMap(({ objects }) => objects)
    .find(({ type, name, source }) => {
      const stem = source.file.replace(/velero-backup\.json$/, name);
      return type === 'Backup.velero.io' && [`${stem}.tar.gz/`, `${stem}-data.tar.gz/`].includes(root);
    });
}

function selectsObjects(spec: Json | undefined): boolean {
  return (
    Boolean(getField(spec, 'labelSelector') ?? getField(spec, 'resourcePolicy')) ||
    getList(spec, 'orLabelSelectors').length > 0
  );
}

function takesAll(spec: Json | undefined, what: string): boolean {
  return (
    getStrings(spec, `included${what}`).every((name) => name === '*') && getList(spec, `excluded${what}`).length === 0
  );
}

function takesNamespace(spec: Json | undefined, namespace: string): boolean {
  if (namespace === '') {
    // With the newer filters, cluster-scoped kinds are taken only where they are asked for.
    if (getList(spec, 'includedNamespaceScopedResources').length > 0)
      return getStrings(spec, 'includedClusterScopedResources').includes('*');
    return getBoolean(spec, 'includeClusterResources') ?? takesAll(spec, 'Namespaces');
  }
  const included = getStrings(spec, 'includedNamespaces');
  const excluded = getStrings(spec, 'excludedNamespaces').some((name) => name === namespace || /[*?[{]/.test(name));
  return !excluded && (included.length === 0 || included.includes('*') || included.includes(namespace));
}
