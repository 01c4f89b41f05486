import type { DeployerChange, Pruning } from '../../graph/change-facts.js';
import type { Resource } from '../../graph/resource.js';
import { nameOf } from '../../model/words.js';
import { pruningByUpgrade } from '../shared/helm-actions.js';
import { BUNDLE, BUNDLE_DEPLOYMENT, GIT_REPO } from './names.js';

/** Fleet installs every bundle as a Helm release. `keepResources` counts only when the whole bundle goes. */
export function pruningOf(object: Resource, { now, refused }: DeployerChange): Pruning | undefined {
  if (now.type === BUNDLE_DEPLOYMENT) return pruningByUpgrade(object, refused);
  if (now.type === BUNDLE) return { outcome: 'deleted', because: `${nameOf(now)} no longer targets its cluster` };
  return now.type === GIT_REPO ? { outcome: 'deleted', because: `${nameOf(now)} no longer has its folder` } : undefined;
}
