// Shows the values of fields, with those that may be secret hidden.
import type { Graph } from '../../graph/graph.js';
import { maskerOf } from '../../graph/masking.js';
import type { Resource } from '../../graph/resource.js';
import {
  isOrdinaryValue,
  isPlaceholder,
  isPlainWord,
  isVersion,
  looksGenerated,
} from '../../model/credential-names.js';
import { MASK } from '../../model/credentials.js';
import { getField, getRecord, type Json, type JsonObject, type Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { isRedacted } from '../../model/redaction.js';
import { isMessage, rewriteFields, type Field } from './sensitive-fields.js';

const LONGEST_SHOWN = 100;

/** A copy of the object's body, or of another version of it, that is safe to show. */
export function concealBody(graph: Graph, object: Resource, body: Json = object.body): JsonObject {
  const masker = maskerOf(graph);
  const conceal = (field: Field): Json => {
    const { value } = field;
    if (isRedacted(value)) return typeof value === 'string' ? masker.mask(value) : value;
    if (isHidden(field, graph)) return MASK;
    if (typeof value === 'number') return value;
    return isMessage(field) ? masker.maskQuoted(value) : masker.mask(value);
  };
  return getRecord(rewriteFields(graph, object, body, conceal));
}

function isHidden({ value, sensitivity, path }: Field, graph: Graph): boolean {
  if (sensitivity === 'secret' || sensitivity === 'credential') return true;
  // A version in a variable or a value is shown in plain in the chart's or the image's own field.
  if (sensitivity === 'values') return !isVersion(String(value));
  if (typeof value === 'number') return false;
  // People name their variables as they please, so only a value that is plainly a setting is shown.
  if (sensitivity === 'environment') return !isSetting(value) && !maskerOf(graph).isPresentName(value);
  // A key may be passed as an argument of its own, with no flag that names it.
  const isArgument = path.at(-2) === 'args' || path.at(-2) === 'command';
  return isArgument && /^[A-Za-z\d][\w+-]{15,}=*$/.test(value) && looksGenerated(value);
}

function isSetting(value: string): boolean {
  if (isPlainWord(value)) return value.length <= 8;
  const isAmount = /^\d{1,6}[a-zA-Z]{0,2}$/.test(value);
  const isAddress =
    /^[a-z]+:\/\/[^/\s]+(\/[a-z\d._-]{0,15})*$/.test(value) || (/[./:]/.test(value) && isOrdinaryValue(value));
  return isAmount || isAddress || /^\$[({]\w+[)}]$/.test(value) || (value.length <= 8 && isPlaceholder(value));
}

const concealedBodies = memoized((graph: Graph) => memoized((object: Resource) => concealBody(graph, object)));

/** The value of a field with what may be secret hidden, or undefined if the field is not set. */
export function concealField(graph: Graph, object: Resource, path: Path): Json | undefined {
  return getField(concealedBodies(graph)(object), ...path);
}

/** The same on one line, or null if the field is not set. */
export function showField(graph: Graph, object: Resource, path: Path): string | null {
  return showValues(undefined, concealField(graph, object, path)).after;
}

/** Two concealed values, each on one line. Long ones are cut down to where they differ. */
export function showValues(
  before: Json | undefined,
  after: Json | undefined,
): { before: string | null; after: string | null } {
  const [old, current] = [toLine(before), toLine(after)];
  const isLong = Math.max(old?.length ?? 0, current?.length ?? 0) > LONGEST_SHOWN;
  const start = isLong && old !== null && current !== null ? startOfDifference(old, current) : 0;
  const cut = (line: string | null): string | null => {
    if (line === null) return null;
    const rest = start > 0 ? `… ${line.slice(start)}` : line;
    return rest.length > LONGEST_SHOWN ? `${rest.slice(0, LONGEST_SHOWN - 2)} …` : rest;
  };
  return { before: cut(old), after: cut(current) };
}

function toLine(value: Json | undefined): string | null {
  if (value === undefined) return null;
  return typeof value === 'string' && value !== '' ? value.replace(/\s+/g, ' ').trim() : JSON.stringify(value);
}

/** The start of a word a little before the first difference, so that the reader sees which setting it is. */
function startOfDifference(a: string, b: string): number {
  if (a === b) return 0;
  let same = 0;
  while (a[same] === b[same]) same += 1;
  const earliest = same - 30;
  if (earliest <= 0) return 0;
  return earliest + a.slice(earliest, same).search(/[ ,]/) + 1;
}
