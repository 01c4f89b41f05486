import type { Tree, TreeNode } from '../analyzers/ownership/tree.js';
import { counted, named } from '../model/words.js';
import { drawBranches, type TreeLine } from './branches.js';
import { paint, verdict, wrap, stateInWords, type Screen } from './text.js';

export function treeText({ roots, hidden }: Tree, screen: Screen): string[] {
  const toLine = (node: TreeNode): TreeLine => ({
    name: node.id === undefined ? paint(screen, 'bold', node.label ?? '') : named(node.id),
    note: marksOf(node, screen).join(', '),
    children: node.children.map(toLine),
  });
  const drawn = roots.flatMap((root, position) => [
    ...(position > 0 ? [''] : []),
    ...drawBranches(screen, [toLine(root)]),
  ]);
  const more =
    hidden > 0
      ? [
          '',
          ...wrap(
            screen,
            `${counted(hidden, 'object')} that Kubernetes or a controller made for itself not shown. Add --all to see everything.`,
          ),
        ]
      : [];
  return [...(roots.length > 0 ? drawn : ['No object in the input owns another.']), ...more];
}

export function marksOf({ state, health, paused, deleting, note, rivals = [] }: TreeNode, screen: Screen): string[] {
  const status = deleting ? 'deleting' : health === 'unknown' ? undefined : health;
  return [
    stateInWords(screen, state),
    status && verdict(screen, status),
    paused && verdict(screen, 'paused'),
    note,
    ...rivals.map((rival) => `also claimed by ${named(rival)}`),
  ].filter((mark): mark is string => Boolean(mark));
}
