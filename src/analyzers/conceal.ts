import type { Graph } from '../graph/graph.js';
import type { Resource } from '../graph/resource.js';
import { isCredentialName, isCredentialValue, MASK } from '../graph/secrets.js';
import type { Json, Path } from '../model/json.js';

/** A field's value on one line, or a mask when it could be a secret. `name` has the keys of list items, as a variable's. */
export function showValue(
  value: Json | undefined,
  node: Resource,
  path: Path,
  name: string,
  graph: Graph,
): string | null {
  if (value === undefined) return null;
  const written = typeof value === 'string' ? value : JSON.stringify(value);
  const words = [
    ...name.split(/[^\w-]+/),
    ...(written.match(/[\w.-]+(?=\\?["']?\s*[:=])|(?<="name":")[^"]+|(?<=--)[\w-]+/g) ?? []),
  ];
  // People name their variables as they please, so only a value that is plainly a setting is shown.
  const variable = path.includes('env') || written.includes('"env"');
  const hidden =
    (variable && !/^(\d{0,6}[a-zA-Z]{0,2}|[a-z]{1,8})$/.test(written)) ||
    graph.any(node, (kind) => kind.conceals?.(node, path)) ||
    // An annotation may hold a whole object, and an argument may follow a flag such as --password.
    (path[1] === 'annotations' && /^[{[]/.test(written)) ||
    (typeof value === 'string' && typeof path.at(-1) === 'number') ||
    (typeof value !== 'number' && typeof value !== 'boolean' && words.some(isCredentialName)) ||
    isCredentialValue(written);
  return hidden ? MASK : graph.quote(written, 100);
}
