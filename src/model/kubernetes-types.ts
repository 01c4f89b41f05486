// The types of Kubernetes' built-in kinds, and of Flux's and Argo CD's. scripts/kubernetes-types/ makes the table.
import table from './kubernetes-types.json' with { type: 'json' };

/** The newest release of Kubernetes whose fields the table has. */
export const NEWEST_KUBERNETES: string = table.kubernetes;

export interface TypeField {
  /** Its name in JSON. */
  readonly name: string;
  /** The type of the value, or of each item: a name for `fieldsOfType`, or a plain type such as `string` or `time`. */
  readonly type: string;
  readonly shape: 'single' | 'list' | 'map';
  /** Its number in protobuf. */
  readonly number: number;
  /** In JSON, its own fields are written in its place. */
  readonly inline: boolean;
  /** In JSON, it stands for the whole message that it is the only field of. */
  readonly whole: boolean;
  /** JSON has the field even when it is zero, false or empty. */
  readonly keepsZero: boolean;
  /** The API server refuses an object without it. */
  readonly required: boolean;
  /** The fields by which a patch merges the list's items, and none for plain values. Undefined if it replaces the list. */
  readonly mergeKeys: readonly string[] | undefined;
}

const KINDS: ReadonlyMap<string, string> = new Map(Object.entries(table.kinds));
const STORED_KINDS: ReadonlyMap<string, string> = new Map(Object.entries(table.decodedOnly));
const TYPES: Readonly<Record<string, string>> = table.types;
const parsed = new Map<string, readonly TypeField[]>();

/** The name of a kind's type. Undefined if the table lacks the kind, or this version of it. */
export function typeOfKind(apiVersion: string, kind: string): string | undefined {
  return KINDS.get(`${apiVersion} ${kind}`);
}

/** Also knows OpenShift's kinds, whose types are complete enough to decode an object but not to judge one. */
export function typeOfStoredKind(apiVersion: string, kind: string): string | undefined {
  return typeOfKind(apiVersion, kind) ?? STORED_KINDS.get(`${apiVersion} ${kind}`);
}

/** Undefined for a plain type. */
export function fieldsOfType(type: string): readonly TypeField[] | undefined {
  if (!parsed.has(type) && Object.hasOwn(TYPES, type))
    parsed.set(type, (TYPES[type] ?? '').split(', ').filter(Boolean).map(parseField));
  return parsed.get(type);
}

/** The fields that an object of this type has in JSON, where inline fields give way to their own. */
export function jsonFieldsOfType(type: string): readonly TypeField[] | undefined {
  return fieldsOfType(type)?.flatMap((field) => (field.inline ? (jsonFieldsOfType(field.type) ?? []) : field));
}

/** A field is written as `NAME TYPE NUMBER FLAG...`, with `[]` before the type of a list and `{}` before that of a map. */
function parseField(text: string): TypeField {
  const [name = '', written = '', number, ...flags] = text.split(' ');
  const shape = written.startsWith('[]') ? 'list' : written.startsWith('{}') ? 'map' : 'single';
  const type = shape === 'single' ? written : written.slice(2);
  const merge = flags.find((flag) => flag.startsWith('merge='));
  return {
    name,
    type: /^[[{]/.test(type) ? 'any' : type,
    shape,
    number: Number(number),
    inline: flags.includes('inline'),
    whole: flags.includes('whole'),
    keepsZero: flags.includes('keep'),
    required: flags.includes('required'),
    mergeKeys: merge?.slice('merge='.length).split('+').filter(Boolean),
  };
}
