// The data in the cluster, with the deletions that would destroy it.
import type { Risk } from '../../../../analyzers/risks/answer.js';
import { groupBy } from '../../../../model/order.js';
import { capitalized, named } from '../../../../model/words.js';
import { describeBackup, groupOfRisk, summarizeRisks } from '../../../risks.js';
import { h, type Content } from '../dom.js';
import { paged, table } from '../lists.js';
import { bullets, commandLine, heading, idLink, linked, proof, section, type View } from '../parts.js';
import { hrefOf } from '../route.js';
import type { Store } from '../store.js';

const MOST_DELETIONS = 8;

export function risksView(store: Store): View {
  const answer = store.block('risks');
  const { risks, unknown, caveats } = answer;
  const columns = ['Data', 'Destroyed by deleting', 'Survives deleting', 'Newest backup'];
  return {
    title: 'Risks',
    content: [
      heading('Risks', summarizeRisks(answer)),
      [...groupBy(risks, groupOfRisk)].map(([title, alike]) =>
        section(
          title,
          table('risks', columns, alike, (risk) => cellsOf(store, risk)),
        ),
      ),
      unknown.length > 0 &&
        section(
          'May destroy what the input does not show',
          table('', ['Object', 'Why'], unknown, ({ id, because }) => [idLink(store, id), because]),
        ),
      caveats.length > 0 && section('What the input cannot tell', bullets(caveats)),
      section('In a terminal', commandLine(store, 'risks')),
    ],
  };
}

function cellsOf(store: Store, risk: Risk): Content[] {
  const { id, what, size, owner, destroyedBy, protections, backup } = risk;
  const deletions = h('ul', 'plain');
  const toImpact = (target: string): Content =>
    h('li', '', h('a', { href: hrefOf('impact', { id: target }) }, named(target)));
  return [
    [
      h('div', '', capitalized(what), size !== null && ` (${size})`),
      h('div', 'aside', idLink(store, id), owner !== null && [', used by ', idLink(store, owner)]),
    ],
    [deletions, paged(deletions, destroyedBy, toImpact, MOST_DELETIONS)],
    protections.map(({ from, because, evidence }) =>
      h('div', '', idLink(store, from), `: ${because}`, proof(store, evidence, from)),
    ),
    linked(
      store,
      describeBackup(risk),
      [backup?.id ?? null].flatMap((each) => store.copiesOf(each ?? '')),
    ),
  ];
}
