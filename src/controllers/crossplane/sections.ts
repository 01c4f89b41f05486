import type { Applied } from '../../graph/controller.js';
import type { Credential, Origin, Section } from '../../graph/description.js';
import { proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { getField, getNumber, getString } from '../../model/json.js';
import { counted, nameOf } from '../../model/words.js';
import { decideDeletion, onlyObserves } from './management.js';
import { COMPOSITION_REVISION, EXTERNAL_NAME, ROOT, SLOT, system, XRD } from './names.js';
import { isPinned } from './dependencies.js';
import { findCredentials } from './credentials.js';
import { findConfig } from './providers.js';
import { findRole } from './roles.js';
import { isObject, isRelease, MANIFEST, manifestRefOf, findTarget } from './targets.js';
import { findUsagesOf } from './usages.js';

type Row = readonly [string, string | false | undefined];

export function buildSections(object: Resource, graph: Graph): Section[] {
  const role = findRole(object, graph.index)?.name;
  const composed = graph.ownerOf(object)?.system === system;
  const { labels, annotations, body } = object;
  const secret = role && getString(body, 'spec', 'writeConnectionSecretToRef', 'name');
  const users = graph.dependenciesOn(object).filter(({ weight }) => weight === 'required').length;
  const rows: Row[] = [
    [
      'Claim',
      composed &&
        labels['crossplane.io/claim-name'] &&
        `${labels['crossplane.io/claim-namespace'] ?? '?'}/${labels['crossplane.io/claim-name']}`,
    ],
    ['Root composite', composed && labels[ROOT]],
    ['Composed as', composed && annotations[SLOT]],
    ['Revision', revisionOf(object, graph)],
    [
      'Defines',
      object.type === XRD &&
        ['names', 'claimNames'].flatMap((names) => getString(body, 'spec', names, 'kind') ?? []).join(', claimed as '),
    ],
    ...(role === 'managed resource' ? resourceRows(object, graph) : []),
    [
      'Connection Secret',
      secret && `${getString(body, 'spec', 'writeConnectionSecretToRef', 'namespace') ?? object.namespace}/${secret}`,
    ],
    ['Used by', (role === 'system' || role === 'provider config') && users > 0 && counted(users, 'object')],
    ...findUsagesOf(object, graph).map(({ object: usage }): Row => ['Protected by', nameOf(usage)]),
  ];
  const known = rows.filter((row): row is [string, string] => Boolean(row[1]));
  return known.length === 0 ? [] : [{ title: 'Crossplane', rows: known }];
}

function resourceRows(resource: Resource, graph: Graph): Row[] {
  const { deleted, because } = decideDeletion(resource);
  const described = isObject(resource) ? manifestRefOf(resource) : undefined;
  const here = findTarget(resource, graph.index) !== undefined;
  return [
    ['External name', resource.annotations[EXTERNAL_NAME]],
    [
      onlyObserves(resource) ? 'Observes' : 'Target',
      described && `${nameOf(described)}${here ? '' : ', in the cluster that its config reaches'}`,
    ],
    ['On deletion', `the external resource is ${deleted ? 'destroyed' : 'kept'}: ${because}`],
  ];
}

/** The revision in use and the newest one, by number: a rollback renumbers an old revision upward. */
export function revisionsOf(
  composite: Resource,
  graph: Graph,
): { used: Resource; number: number; newest: number } | undefined {
  const used = graph.dependenciesOf(composite).find(({ target }) => target.type === COMPOSITION_REVISION)?.target;
  const numberOf = ({ body }: Resource): number => getNumber(body, 'spec', 'revision') ?? 0;
  if (!used || numberOf(used) === 0) return undefined;
  const composition = graph.ownerOf(used)?.owner;
  return {
    used,
    number: numberOf(used),
    newest: Math.max(...(composition ? graph.childrenOf(composition) : [used]).map(numberOf)),
  };
}

function revisionOf(composite: Resource, graph: Graph): string | undefined {
  const found = revisionsOf(composite, graph);
  if (!found) return undefined;
  const { used, number, newest } = found;
  return `${number} (${used.name}), ${isPinned(composite) ? 'pinned, ' : ''}${number < newest ? `behind revision ${newest}` : 'the newest'}`;
}

export function findCredentialsUsedBy(object: Resource, { index }: Graph): Credential[] {
  const role = findRole(object, index)?.name;
  if (role === 'provider config') return findCredentials(object, index);
  if (role !== 'managed resource') return [];
  const { config, proof: evidence } = findConfig(object, index);
  if (!config.absence) return findCredentials(config, index);
  return [
    { state: 'unresolved', why: `${nameOf(config)} is ${config.absence.state.replace('-', ' ')}`, proof: evidence },
  ];
}

export function findOrigins(object: Resource): Origin[] {
  if (isRelease(object)) {
    const path = ['spec', 'forProvider', 'chart'];
    const [chart, repository, url, ref] = ['name', 'repository', 'url', 'version'].map((key) =>
      getString(object.body, ...path, key),
    );
    return [{ type: 'chart', chart, url: repository ?? url, ref, proof: proof(object, path, 'names the chart') }];
  }
  const url = object.group === 'pkg.crossplane.io' ? getString(object.body, 'spec', 'package') : undefined;
  return url === undefined
    ? []
    : [{ type: 'package', url, proof: proof(object, ['spec', 'package'], 'names the package') }];
}

export function findAppliedManifest(target: Resource, graph: Graph): Applied | undefined {
  const owner = graph.ownerOf(target)?.owner;
  const body = owner && isObject(owner) ? getField(owner.body, ...MANIFEST) : undefined;
  if (!owner || body === undefined) return undefined;
  return { record: `the manifest in ${nameOf(owner)}`, body, proof: proof(owner, MANIFEST, 'holds what it applies') };
}
