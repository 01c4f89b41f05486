// "What if I delete this?", answered here by the simulation that the impact command runs.
import { stepsIn, type RemedyStep } from '../../../../model/remedy.js';
import { mayLoseData, type Effect } from '../../../../analyzers/deletion/simulate.js';
import type { Cascade } from '../../../../graph/deletion-facts.js';
import { listed } from '../../../../model/words.js';
import { byVia, countByKind, describe, describeUnknown, headline } from '../../../effects.js';
import { checkbox, select } from '../controls.js';
import { h, type Content } from '../dom.js';
import { paged, table } from '../lists.js';
import { badge } from '../marks.js';
import { advice, bullets, idLink, inTerminal, linked, proof, section } from '../parts.js';
import type { Store } from '../store.js';
import type { Subject } from './subject.js';

const CASCADES: readonly Cascade[] = ['background', 'foreground', 'orphan'];
const DEEPEST_INDENT = 10;

interface Line {
  readonly effect: Effect;
  readonly depth: number;
}

export function impactTab({ store, item, details, route }: Subject): Content {
  if (item.row.absent === 'gone') return h('p', 'verdict', 'It is already gone. The graph shows what it left.');
  const cascade = CASCADES.find((each) => each === route.params.cascade) ?? 'background';
  const impact = store.impactOf(item, cascade);
  const { effects, deferred, unknown, caveats } = impact;
  const losses = effects.filter(({ loss }) => loss);
  const lines = linesOf(effects, route.params.all !== undefined);
  const shown = new Set(lines.map(({ effect }) => effect));
  const folded = countByKind(effects.filter((effect) => !shown.has(effect)));
  const part = <T>(title: string, items: readonly T[], draw: (item: T) => Content): Content => {
    const list = h('ul', 'bullets');
    return (
      items.length > 0 &&
      section(
        title,
        list,
        paged(list, items, (each) => h('li', '', draw(each)), 20),
      )
    );
  };
  const advise = (step: RemedyStep): Content => advice(store, [step]);
  const choices = CASCADES.map((each) =>
    each === 'background' ? (['', `${each} (default)`] as const) : ([each, each] as const),
  );
  return [
    h('div', 'controls', select(route, 'cascade', 'Cascade', choices), checkbox(route, 'all', 'List every object')),
    h('p', { class: `verdict ${mayLoseData(impact) ? 'bad' : ''}`, role: 'status' }, headline(impact)),
    part('May destroy more than is listed', describeUnknown(unknown), ({ sentence, steps }) => [
      linked(store, sentence),
      advice(store, steps),
    ]),
    part('Cannot be undone', losses, ({ id, loss = '', lost = '', effect, lostBecause = '', evidence }) => [
      badge(`${loss} loss`),
      ` ${lost}: ${lostBecause}.${effect === 'recreated' ? ' It comes back empty.' : ''}`,
      proof(store, evidence, id),
    ]),
    part('Destroyed later', deferred, ({ loss, lost }) => [badge(`${loss} loss`), ` ${lost}`]),
    part('To keep what matters, first', stepsIn([...losses, ...deferred]), advise),
    section(
      'Effects',
      table('effects', ['Object', 'Effect', 'Because'], lines, (line) => rowOf(store, line)),
      folded.length > 0 && h('p', 'aside', `And ${listed(folded, Infinity)}.`),
    ),
    part('To let the deletion finish', stepsIn(effects.filter(({ loss }) => !loss)), advise),
    caveats.length > 0 && section('What the input cannot tell', bullets(caveats)),
    inTerminal(store, 'impact', details, ...(cascade === 'background' ? [] : [`--cascade=${cascade}`])),
  ];
}

/** Each effect under the one that it came through. Unless `all`, the Pods and system-generated objects are left out. */
function linesOf(effects: readonly Effect[], all: boolean): Line[] {
  const children = byVia(effects);
  const lines = new Map<string, Line>();
  // Effects that only came through each other have no root, so every one is offered as a last resort.
  const pending = [...(children.get(null) ?? []), ...effects].map((effect) => ({ effect, depth: 0 })).reverse();
  for (let line = pending.pop(); line; line = pending.pop()) {
    if (lines.has(line.effect.id)) continue;
    lines.set(line.effect.id, line);
    for (const effect of (children.get(line.effect.id) ?? []).toReversed())
      pending.push({ effect, depth: line.depth + 1 });
  }
  const needed = new Set<string | null>();
  const shown = [...lines.values()].reverse().filter(({ effect: { id, via, minor, loss, effect }, depth }) => {
    const routine = minor && !loss && depth > 0 && (effect === 'deleted' || effect === 'recreated') && !needed.has(id);
    if (!routine) needed.add(via);
    return all || !routine;
  });
  return shown.reverse();
}

function rowOf(store: Store, { effect, depth }: Line): HTMLTableRowElement {
  const { id, because, evidence, loss, notCaptured } = effect;
  const name = h('td', depth > 0 ? 'nested' : '', idLink(store, id), notCaptured && [' ', badge('not captured')]);
  name.style.setProperty('--depth', String(Math.min(depth, DEEPEST_INDENT)));
  return h(
    'tr',
    { 'data-id': id },
    name,
    h('td', '', badge(describe(effect).word), loss && [' ', badge(`${loss} loss`)]),
    h('td', '', h('span', 'because', because), proof(store, evidence, id)),
  );
}
