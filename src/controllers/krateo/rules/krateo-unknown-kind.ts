import type { Rule } from '../../../graph/rule.js';
import { isPlaceholder } from '../../../schema/fields.js';
import { versionOf } from '../../../model/id.js';
import { unique } from '../../../model/order.js';
import { listed } from '../../../model/words.js';
import { compositionManifests, kindKey, listOffers } from '../manifests.js';
import { VERSION } from '../names.js';

export const krateoUnknownKind: Rule = {
  id: 'krateo-unknown-kind',
  severity: 'warning',
  summary: "No CompositionDefinition serves a Composition's kind or version",
  description:
    "Either the API is not served, or no controller runs for that version and nothing reconciles the object. It is an error when a definition's status or chart proves it. It is not reported if the manifests have no definition at all.",
  remedy:
    'Chart `fireworks-app` 1.2.0 gives the kind `FireworksApp` and the version `v1-2-0`. Match them, in the version label too.',
  *check({ index }) {
    for (const object of compositionManifests(index)) {
      const offers = listOffers(index).filter(({ kind }) => kind === kindKey(object.kind));
      const versions = unique(
        offers.flatMap(({ version, retained }) => (version === undefined ? [] : [version, ...retained])),
      );
      const [own, label] = [versionOf(object.apiVersion), object.labels[VERSION]];
      if (offers.length === 0 && listOffers(index).length > 0) {
        const proven = index.cluster !== undefined && listOffers(index).every(({ isCertain }) => isCertain);
        yield {
          object,
          path: ['kind'],
          severity: proven ? 'error' : 'warning',
          message: `no CompositionDefinition in the input serves the kind ${object.kind}`,
        };
      } else if (
        offers.length > 0 &&
        offers.every(({ version }) => version !== undefined) &&
        !versions.includes(label ?? own)
      ) {
        const path = label === undefined ? ['apiVersion'] : ['metadata', 'labels', VERSION];
        if (isPlaceholder(label ?? own)) continue;
        // An older version stays served, and what was created under it is relabelled.
        const proven =
          offers.every(({ isCertain }) => isCertain) && (label !== undefined || !index.cluster?.get(object.id));
        yield {
          object,
          path,
          severity: proven ? 'error' : 'warning',
          message: `its version is ${label ?? own}, but ${object.kind} is defined at ${listed(versions)}`,
        };
      } else if (offers.length === 0 && label !== undefined && label !== own && !isPlaceholder(label)) {
        const message = `its version label is ${label} and its API version ${own}: only a controller for ${label} would reconcile it`;
        yield { object, path: ['metadata', 'labels', VERSION], message };
      }
    }
  },
};
