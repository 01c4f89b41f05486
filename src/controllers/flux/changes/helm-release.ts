import { drop, type Consequence, type Merge, type Update } from '../../../graph/change-facts.js';
import { caveat } from '../../../graph/deletion-facts.js';
import { proof } from '../../../model/evidence.js';
import type { Resource } from '../../../graph/resource.js';
import { getString } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { RELEASE } from '../../shared/helm-releases.js';
import { changesField } from '../../shared/applying.js';

/** What makes it one release and not another, by the field that sets each part. */
function identityOf({ body, name, namespace }: Resource): Record<string, string> {
  const target = getString(body, 'spec', 'targetNamespace');
  return {
    targetNamespace: target ?? namespace,
    releaseName: getString(body, 'spec', 'releaseName') ?? (target === undefined ? name : `${target}-${name}`),
    storageNamespace: getString(body, 'spec', 'storageNamespace') ?? namespace,
  };
}

export function helmReleaseConsequences(edit: Update, { cluster }: Merge): Consequence[] {
  const { before, after, live } = edit;
  const old = live ?? before;
  if (!old) return [];
  const [was, is] = [identityOf(old), identityOf(after)];
  const field = Object.keys(is).find((key) => was[key] !== is[key]);
  if (field === undefined) {
    const rendered = ['chart', 'chartRef', 'values', 'valuesFrom', 'postRenderers'];
    return live && rendered.some((key) => changesField(edit, ['spec', key]))
      ? [caveat(`The chart of ${nameOf(after)} is not rendered, so what its upgrade drops is not known.`)]
      : [];
  }
  const path = ['spec', field];
  const release = live && cluster?.childrenOf(live).find(({ type }) => type === RELEASE);
  if (!live || !release || release.absence) {
    const message = `a new ${field} does not move the release: Flux uninstalls it and installs another`;
    return [{ is: 'ineffective', path, message, remedy: `Keep ${field} as it is, or back the release's data up.` }];
  }
  const because = `Flux uninstalls it, as its ${field} changes`;
  return [drop(release, live, { fate: 'deleted', because, proof: proof(after, path, 'changes') })];
}
