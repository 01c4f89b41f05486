// What the generators of one ApplicationSet share.
import type { BuildContext } from '../../../manifests/delivery.js';
import { scalarText } from '../../../manifests/edit.js';
import { getRecord, type Json, type JsonObject } from '../../../model/json.js';
import type { KubeObject } from '../../../model/object.js';
import { isPlaceholder } from '../../../schema/fields.js';

/** What a generator gives for one Application. The older template syntax reads it in flattened form. */
export type Parameters = JsonObject;

export interface Expansion {
  readonly set: KubeObject;
  readonly context: BuildContext;
  readonly isGoTemplate: boolean;
  /** Fills in a template. Text that cannot be worked out offline stays as it is. */
  readonly render: (text: string, parameters: Parameters) => string;
  /** Clauses that say what could not be worked out offline. */
  readonly gaps: Set<string>;
  readonly files: Set<string>;
  /** The variables that name the assumed clusters, and those among them that Argo CD's own cluster may stand for. */
  readonly assumed: { readonly names: Set<string>; readonly spare: Set<string> };
}

/** `{ a: { b: [1] } }` becomes `{ 'a.b.0': '1' }`. */
export function flatten(parameters: Parameters): Record<string, string> {
  const entriesOf = (name: string, value: Json | undefined): [string, string][] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, inner]) => entriesOf(`${name}.${key}`, inner))
      : [[name, scalarText(value) ?? '<nil>']];
  return Object.fromEntries(Object.entries(parameters).flatMap(([name, value]) => entriesOf(name, value)));
}

/** Adds the `values` of a Git or cluster generator, which may use the generator's own parameters. */
export function withValues(parameters: Parameters, generator: JsonObject, { render }: Expansion): Parameters {
  const values = Object.entries(getRecord(generator, 'values')).map(([key, value]): [string, string] => [
    key,
    render(scalarText(value) ?? '', parameters),
  ]);
  return values.length > 0 ? { ...parameters, values: Object.fromEntries(values) } : parameters;
}

/** Makes text fit for a name, as Argo CD's `normalize` does. */
export function normalizeName(name: string): string {
  if (isPlaceholder(name)) return name;
  return name
    .toLowerCase()
    .replace(/[^-a-z0-9.]/g, '-')
    .slice(0, 253)
    .replace(/^[-.]+|[-.]+$/g, '');
}
