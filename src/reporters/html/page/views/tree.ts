// An object among its owners, its rivals and what it owns.
import { counted } from '../../../../model/words.js';
import { checkbox } from '../controls.js';
import { drawGraph } from '../graph/draw.js';
import { sketchOf } from '../graph/sketch.js';
import { h, type Content } from '../dom.js';
import { inTerminal } from '../parts.js';
import { hrefOf, paramsOf } from '../route.js';
import { isNotable } from '../search.js';
import { treeOf } from '../store.js';
import type { Subject } from './subject.js';

export function treeTab({ store, item, details, route }: Subject): Content {
  const { all } = route.params;
  const below = [...treeOf(item)].slice(1).filter((each) => all !== undefined || isNotable(each)).length;
  const list = h(
    'a',
    { href: hrefOf('objects', { under: item.row.id, copy: paramsOf(item).copy, all }) },
    `List the ${counted(below, 'object')} below it`,
  );
  return [
    h('div', 'controls', checkbox(route, 'all', 'Include system-generated objects'), below > 0 && list),
    h(
      'figure',
      '',
      h('div', 'canvas', drawGraph(sketchOf(store, item, all !== undefined))),
      h(
        'figcaption',
        'aside',
        'Arrows run from an owner to what it owns, through the system in the box’s corner. A dashed arrow is a rival’s claim, and a dashed box is not in the input. A grey box is a plan, phase, step or other part of its owner. Each box is a link.',
      ),
    ),
    inTerminal(store, 'tree', details),
  ];
}
