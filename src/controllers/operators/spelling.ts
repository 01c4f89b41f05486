// People write a kind as kubectl takes it: in lower case, in the plural, or without its group. A definition that
// matched nothing for that reason would hide a loss, so its kinds are read as those of the input that they mean.
import { distance } from 'fastest-levenshtein';
import { Failure } from '../../model/failure.js';
import { parseType, typeOf, versionOf } from '../../model/id.js';
import { kindsOfCrds } from '../../model/kind-table.js';
import { BUILT_IN_KINDS, guessPlural } from '../../model/kinds.js';
import type { KubeObject } from '../../model/object.js';
import { groupBy, unique } from '../../model/order.js';
import { toList, type OperatorDefinition } from './definition.js';

const KIND_KEYS = ['match', 'kind', 'through'];

/** Throws if an entry matches nothing because of a mistyped letter, which is too unsure a sign to correct. */
export function respell(
  definitions: readonly OperatorDefinition[],
  objects: readonly KubeObject[],
): OperatorDefinition[] {
  if (definitions.length === 0) return [];
  const samples = new Map(objects.map((object) => [object.type, object]));
  const kinds = new Map([...BUILT_IN_KINDS, ...kindsOfCrds(objects)].map((kind) => [typeOf(kind), kind]));
  const types = unique([...samples.keys(), ...kinds.keys()]);
  const spellings = types.flatMap((type) => {
    const { group, kind } = parseType(type);
    const version = versionOf(samples.get(type)?.apiVersion ?? 'v1');
    const names = [kind.toLowerCase(), kinds.get(type)?.plural ?? guessPlural(kind)];
    return names
      .flatMap((name) => [name, `${name}.${group}`, `${name}.${version}.${group}`])
      .map((as) => ({ as, type }));
  });
  const bySpelling = groupBy(spellings, ({ as }) => as);
  const correct = (written: unknown): unknown => {
    if (typeof written !== 'string' || samples.has(written) || kinds.has(written)) return written;
    if (written.startsWith('*.')) return written.toLowerCase();
    const [meant, other] = unique(bySpelling.get(written.toLowerCase())?.map(({ type }) => type) ?? []);
    return other === undefined ? (meant ?? written) : written;
  };
  // The `kind` of a loss is `volume` or `external`, and a label or a field may have any name.
  const visit = (value: unknown, key = '', parent = ''): unknown => {
    if (Array.isArray(value)) return value.map((item) => visit(item, key, parent));
    if (typeof value === 'object' && value !== null)
      return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, visit(inner, name, key)]));
    const isKind = KIND_KEYS.includes(key) && !['labels', 'annotations', 'fields'].includes(parent);
    return isKind && !(key === 'kind' && (value === 'volume' || value === 'external')) ? correct(value) : value;
  };
  const respelt = definitions.map((definition) => visit(definition) as OperatorDefinition);
  assertNoTypingMistake(respelt, types);
  return respelt;
}

function assertNoTypingMistake(definitions: readonly OperatorDefinition[], types: readonly string[]): void {
  const matches = definitions.flatMap(({ name, resources = [] }) =>
    resources.flatMap(({ match }, position) => toList(match).map((written) => ({ name, position, written }))),
  );
  const undescribed = types.filter((type) => !matches.some(({ written }) => written === type));
  for (const { name, position, written } of matches) {
    if (written.startsWith('*') || types.includes(written)) continue;
    const meant = undescribed.find((type) => isMistyped(written, type));
    if (meant === undefined) continue;
    throw new Failure(
      `the operator definition ${name}: resources[${position}].match names ${written}, which is not in the input; did you mean ${meant}?`,
      [`If both kinds exist, add an entry with "match: ${meant}".`],
    );
  }
}

/** Whether one letter of the kind is wrong, missing, extra, or swapped with another. */
function isMistyped(written: string, type: string): boolean {
  const [typed, real] = [parseType(written), parseType(type)];
  if (typed.group !== real.group) return false;
  // One API group often has kinds as close as Role and Rule, Route and Router, or MySQLUser and MSSQLUser.
  const outline = (kind: string): string => kind.replace(/[a-z]/g, '');
  const isPair = typed.kind === `${real.kind}r` || real.kind === `${typed.kind}r`;
  if (real.kind.length < 5 || isPair || outline(typed.kind) !== outline(real.kind)) return false;
  const letters = (kind: string): string => kind.split('').sort().join('');
  return distance(typed.kind, real.kind) <= (letters(typed.kind) === letters(real.kind) ? 2 : 1);
}
