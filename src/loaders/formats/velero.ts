// Velero backups. The tarball does not say what was asked for; the Backup that is stored beside it does.
import type { CoveredScope } from '../../model/coverage.js';
import { parseType, typeOf } from '../../model/id.js';
import { getField, getBoolean, getList, getString, getStrings, type Json } from '../../model/json.js';
import { BUILT_IN_KINDS, isBuiltInGroup } from '../../model/kinds.js';
import { unique } from '../../model/order.js';
import { parseTime } from '../../model/time.js';
import type { KubeObject } from '../../model/object.js';
import { holdsLiveObject, isIntact, rootBefore, type Bundle, type Format } from './format.js';

const OBJECT_PATH = /(?<=^|\/)resources\/[^/]+\/(?:v\d[^/]*\/)?(?:namespaces\/[^/]+|cluster)\/[^/]+\.json$/;
const WILDCARD = /[*?[{]/;
const KIND_FILTERS = ['Resources', 'NamespaceScopedResources', 'ClusterScopedResources'];

export const velero: Format = {
  name: 'velero',

  rootOf: (file) => (holdsLiveObject(file) && file.listings.length === 0 ? rootBefore(file, OBJECT_PATH) : undefined),

  read(bundle, coverage) {
    const backup = findBackup(bundle);
    for (const file of bundle.all) if (file.file === backup?.source.file) file.format = velero.name;
    const spec = getField(backup?.body, 'spec');
    const files = [...bundle.files.values()];
    const isWhole = isIntact(bundle) && files.every(({ problems }) => problems.intact || !problems.isKubernetesInput);
    if (backup && isWhole && getString(backup.body, 'status', 'phase') === 'Completed' && !selectsObjects(spec)) {
      const types = unique(files.flatMap(({ objects }) => objects.map(({ type }) => type)));
      const reason = `the completed Backup in ${backup.source.file} covers that kind`;
      const everyKind = selectKinds(spec);
      const namespaces = selectNamespaces(spec);
      // A filter names resources as kubectl does, so an object that came through is the surest sign of a match.
      if (namespaces) coverage.add({ ...(everyKind ?? { types }), ...namespaces, reason });
      if (everyKind && takesClusterScopedKinds(spec)) coverage.add({ ...everyKind, namespaces: [''], reason });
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

function includesAll(spec: Json | undefined, what: string): boolean {
  return getStrings(spec, `included${what}`).every((name) => name === '*');
}

/**
 * Every kind but the excluded ones, or undefined if the Backup picks kinds or an exclusion is not understood.
 * Since 1.17, Velero adds the two volume snapshot kinds to the exclusions of every Backup.
 */
function selectKinds(spec: Json | undefined): Pick<CoveredScope, 'exceptTypes' | 'exceptGroups'> | undefined {
  if (!KIND_FILTERS.every((what) => includesAll(spec, what))) return undefined;
  const exceptTypes: string[] = [];
  const exceptGroups: string[] = [];
  for (const excluded of KIND_FILTERS.flatMap((what) => getStrings(spec, `excluded${what}`))) {
    const { kind: name, group } = parseType(excluded.toLowerCase());
    const builtIn = BUILT_IN_KINDS.filter((known) =>
      [known.plural, known.kind.toLowerCase(), ...known.shortNames].includes(name),
    );
    if (WILDCARD.test(excluded) || (group === '' && builtIn.length === 0)) return undefined;
    // A custom resource's kind cannot be told from its plural, so its whole API group is left uncovered.
    if (group !== '' && !isBuiltInGroup(group)) exceptGroups.push(group);
    exceptTypes.push(...builtIn.map(typeOf));
  }
  return { exceptTypes, exceptGroups };
}

/** Undefined if an exclusion has a wildcard. */
function selectNamespaces(spec: Json | undefined): Pick<CoveredScope, 'namespaces' | 'exceptNamespaces'> | undefined {
  const included = getStrings(spec, 'includedNamespaces');
  const excluded = getStrings(spec, 'excludedNamespaces');
  if (excluded.some((name) => WILDCARD.test(name))) return undefined;
  const namespaces = included.length === 0 || included.includes('*') ? undefined : included;
  return { namespaces, exceptNamespaces: ['', ...excluded] };
}

function takesClusterScopedKinds(spec: Json | undefined): boolean {
  // With the newer filters, cluster-scoped kinds are taken only where they are asked for.
  if (getList(spec, 'includedNamespaceScopedResources').length > 0) {
    return getStrings(spec, 'includedClusterScopedResources').includes('*');
  }
  const takesAllNamespaces = includesAll(spec, 'Namespaces') && getList(spec, 'excludedNamespaces').length === 0;
  return getBoolean(spec, 'includeClusterResources') ?? takesAllNamespaces;
}
