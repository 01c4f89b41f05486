// Which external resource a managed resource controls.
import type { ExternalResource } from '../../graph/external-resources.js';
import type { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { annotationProof } from '../../model/evidence.js';
import { getField, getRecord, getString } from '../../model/json.js';
import { onlyObserves } from './management.js';
import { EXTERNAL_NAME } from './names.js';
import { findConfig } from './providers.js';
import { hasRole } from './roles.js';
import { isObject } from './targets.js';

/**
 * An external name is often unique only within a region, a zone or a parent, and no schema says which fields those
 * are. Every field that may be one has to be equal, so a doubt keeps two resources apart.
 */
const MAY_SCOPE =
  /(^(id|name|type|arn|key|path|role|user|member|module)|[a-z](Id|ID|Identifier|Name|Type|Arn|ARN|Key|Path|Ref|Selector)s?)$|region|location|zone|project|namespace|cluster|instance|database|schema|bucket|network|parent|account|organization|owner|repository|host/;

export function findExternalResource(resource: Resource, index: Index): ExternalResource[] {
  const name = resource.annotations[EXTERNAL_NAME];
  // What an Object controls is in its manifest, and `rival-owners` reports two that apply the same one.
  if (!name || !hasRole(resource, 'managed resource', index) || onlyObserves(resource) || isObject(resource)) return [];
  const { body, kind } = resource;
  const observed = getString(body, 'status', 'atProvider', 'arn') ?? getString(body, 'status', 'atProvider', 'id');
  const fields = Object.keys(getRecord(body, 'spec', 'forProvider'));
  // A reference that has been resolved adds nothing to the id that it gave.
  const isResolved = (key: string): boolean => fields.includes(/^(.+)(?:Ref|Selector)$/.exec(key)?.[1] ?? '');
  const scope = fields
    .filter((key) => MAY_SCOPE.test(key) && !isResolved(key))
    .sort()
    .map((key) => [key, getField(body, 'spec', 'forProvider', key)]);
  return [
    {
      identity: JSON.stringify([findConfig(resource, index).config.id, name, observed, scope]),
      what: `the ${kind} "${name}"`,
      proof: annotationProof(resource, EXTERNAL_NAME),
    },
  ];
}
