import { typeOf } from './id.js';
import { getString } from './json.js';
import type { KubeObject } from './object.js';

/** The `Kind.group` that a CRD defines. Crossplane's XRDs have the same fields. */
export function typeDefinedBy({ body }: KubeObject, names = 'names'): string {
  return typeOf({ group: getString(body, 'spec', 'group') ?? '', kind: getString(body, 'spec', names, 'kind') ?? '' });
}
