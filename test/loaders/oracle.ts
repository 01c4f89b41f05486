// What the `yaml` package makes of a text, to hold the fast readers to.
import { isMap, isSeq, LineCounter, parseAllDocuments, visit, type Node, type Scalar } from 'yaml';
import { resolveKey, resolvePlain } from '../../src/loaders/syntax/scalars.js';
import type { Path } from '../../src/model/json.js';

export interface Reference {
  value: unknown;
  line: number;
  /** The line of every key, and of every list item that starts on its dash's line. */
  fields: () => [Path, number][];
}

/** Each document, and each item of its list. Nothing if the package finds an error. */
export function readReference(text: string): { documents: Reference[]; items: Reference[] } | undefined {
  const lineCounter = new LineCounter();
  const parsed = parseAllDocuments(text, { schema: 'failsafe', uniqueKeys: false, lineCounter, logLevel: 'silent' });
  if (parsed.some(({ errors }) => errors.length > 0)) return undefined;
  const lineAt = (node: Node) => lineCounter.linePos(node.range![0]).line;

  function* fields(node: unknown, path: Path): Generator<[Path, number]> {
    if (isMap(node)) {
      const last = new Map(node.items.map((pair) => [String((pair.key as Scalar).value), pair]));
      for (const [key, pair] of last) {
        yield [[...path, key], lineAt(pair.key as Node)];
        yield* fields(pair.value, [...path, key]);
      }
    } else if (isSeq(node)) {
      for (const [position, item] of (node.items as Node[]).entries()) {
        const start = item.range![0];
        if (node.flow || /- +$/.test(text.slice(Math.max(0, start - 9), start)))
          yield [[...path, position], lineAt(item)];
        yield* fields(item, [...path, position]);
      }
    }
  }

  const result = { documents: [] as Reference[], items: [] as Reference[] };
  for (const document of parsed) {
    visit(document, {
      Scalar(role, node) {
        if (node.type === 'PLAIN' && !node.tag) node.value = (role === 'key' ? resolveKey : resolvePlain)(node.source!);
      },
    });
    const describe = (node: Node): Reference => ({
      value: node.toJS(document, { maxAliasCount: -1 }),
      line: lineAt(node),
      fields: () => [...fields(node, [])],
    });
    const top = document.contents as Node;
    const items = isMap(top) ? top.get('items') : top;
    result.documents.push(describe(top));
    if (isSeq(items)) for (const item of items.items as Node[]) result.items.push(describe(item));
  }
  return result;
}
