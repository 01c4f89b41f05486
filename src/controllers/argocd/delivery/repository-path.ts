import type { RepositoryPath } from '../../../manifests/delivery.js';
import { checkoutAt } from '../../../manifests/roots.js';
import type { Proof } from '../../../model/evidence.js';
import { getString, type Json } from '../../../model/json.js';

/** A path in the repository that an Application's source, or a Git generator, names. */
export function repositoryPathOf(source: Json | undefined, path: string, proof: Proof): RepositoryPath {
  const url = getString(source, 'repoURL');
  const revision = getString(source, 'targetRevision') ?? getString(source, 'revision');
  return { path, proof, url, checkout: url === undefined ? undefined : checkoutAt(url, revision) };
}
