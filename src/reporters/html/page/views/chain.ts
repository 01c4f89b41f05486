// From an object up to its source, with the evidence for each link.
import type { Owner } from '../../../../analyzers/objects/entry.js';
import type { Place } from '../../../../analyzers/ownership/trace.js';

import { capitalized } from '../../../../model/words.js';
import { STANDINGS } from '../../../explain.js';
import { originInWords } from '../../../trace.js';
import { h, joined, type Content } from '../dom.js';
import { badge, badges } from '../marks.js';
import { bullets, idLink, itemLink, proof, section, shell, where } from '../parts.js';
import { chainOf, type Item, type Store } from '../store.js';
import type { Subject } from './subject.js';

export function chainSections({ store, item, details }: Subject): Content {
  const { id, claims, changeAt, capture } = details;
  const others = claims.map((claim) => [
    claim.standing === 'rival' && [badge('contested'), ' '],
    idLink(store, claim.id),
    ` (${store.titleOf(claim.system)}): ${STANDINGS[claim.standing]}`,
    claim.evidence.map((each) => proof(store, each, id)),
  ]);
  return [
    (item.parent !== undefined || details.origins.length > 0) &&
      section(
        'Chain of owners',
        h(
          'ol',
          'chain',
          chainOf(item).map((each) => level(store, each, each === item)),
        ),
        capture && [h('p', '', 'The chain breaks off at an object that was not captured. To get it:'), shell(capture)],
      ),
    others.length > 0 && section('Other claims', bullets(others)),
    !item.row.absent && section('Where to change it', bullets(changeAt.map((each) => placeOf(store, each)))),
  ];
}

function level(store: Store, item: Item, current: boolean): HTMLElement {
  const { id, role, owner, ownedBy, origins, absence } = store.detailsOf(item);
  return h(
    'li',
    current ? 'current' : '',
    h(
      'div',
      'level',
      joined(
        [itemLink(item), role && h('span', 'aside', `${store.titleOf(role.system)} ${role.name}`), badges(item.row)],
        ' ',
      ),
    ),
    absence && h('p', 'aside', `${capitalized(absence)}.`),
    origins.map((origin) => [h('p', '', `Deploys from ${originInWords(origin)}`), proof(store, origin.evidence, id)]),
    owner ? link(store, owner, id) : !absence && h('p', 'aside', `No owner: ${ownedBy}.`),
  );
}

function link(store: Store, { system, as, lapsed, evidence }: Owner, id: string): Content {
  return [
    h(
      'p',
      '',
      'Owned through ',
      h('strong', '', store.titleOf(system)),
      as && `, as ${as}`,
      lapsed && `. It is abandoned: ${lapsed}`,
    ),
    evidence.map((each) => proof(store, each, id)),
  ];
}

function placeOf(store: Store, { what, id, origins, source, absent, paused }: Place): Content {
  const subject = [idLink(store, id), what === 'definition' && ', the template,'];
  const wait = paused !== undefined && [' A change there waits while ', idLink(store, paused), ' is paused.'];
  if (origins.length > 0)
    return [
      subject,
      ` comes from ${origins.map(originInWords).join(' and ')}`,
      source && [' (', where(source), ')'],
      '.',
      wait,
    ];
  if (source) return [subject, ' is declared at ', where(source), '.'];
  if (absent)
    return [subject, ' comes from ', idLink(store, absent.id), `, which is ${absent.state.replace('-', ' ')}.`];
  return [subject, ' has no deployer in the input. Change it in the cluster, or wherever it was applied from.'];
}
