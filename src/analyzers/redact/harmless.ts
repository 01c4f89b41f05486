// Says which values of custom resources, arguments and annotations are plainly no secret. `redact` replaces all others,
// so an operator that nobody has heard of is safe too.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { typeDefinedBy } from '../../model/crd.js';
import { isVersion, mayNameCredential, UUID } from '../../model/credential-names.js';
import type { Json } from '../../model/json.js';
import { CRD } from '../../model/kind-table.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { hasRandomLetters, isMadeOfWords, isSentence } from '../../model/plain-language.js';
import type { Field } from '../masking/sensitive-fields.js';

/** Harmless under any name. */
const SHAPES = [
  /^(true|false|yes|no|on|off|enabled|disabled|none|always|never|auto|default|all|delete|retain|keep|orphan|\W{1,3})$/i,
  /^-?\d{1,5}(\.\d{1,6})?$|^\d{1,12}(\.\d+)? ?([kKMGTPE]i?B?|m|%)$/, // A quantity
  /^(\d{1,6}(\.\d+)?(ns|us|ms|s|m|h|d|w|y)){1,4}$/, // A duration
  /^\d{4}-\d\d-\d\d([T ][\d:.]+ ?(Z|[+-][\d:]+)?( UTC)?)?$/, // A time
  /^@[a-z]{5,8}$|^([\d*?/,-]{1,12} ){4,5}[\dA-Z*?/,-]{1,12}$/, // A schedule
  /^\d{1,3}(\.\d{1,3}){3}([/:]\d{1,5})?$|^:\d{2,5}$/, // An address
  /^\$\([A-Z_]+\)$/, // A container's variable
];

const IMAGE = /^[a-z\d][a-z\d.:-]*(\/[a-z\d._-]+)*(:[\w.-]{1,128})?(@sha256:[\da-f]{64})?$/;
const GENERATED_ID = /^(\d{1,20}|[a-z]{1,10}-[\da-f]{8,17}|arn:[\w:/.+=,@*-]+)$/;
const REVISION = /^([\w./-]+[@/])?(sha\d+:)?[\da-f]{7,64}$/;

const ENUMERATION_KEY =
  /(type|kind|mode|policy|policies|strategy|phase|state|status|protocol|scheme|operator|effect|action|method|level|format|algorithm|scope|provisioner|severity|provider|engine|tier|region|zone|arch|channel|verb|op|version|group|resource|plural)s?$/i;
const REFERENCE_KEY = /(name|namespace|ref|class|secret|configmap|account|host|port|domain|branch|chart)s?$/i;
/** These identify the items of a list, without which a copy of a manifest could not be compared. */
export const ITEM_KEY = /^(name|id|step|key|type|ip|mountPath|devicePath|topologyKey)$/;
const LABELS_KEY = /^(labels|matchLabels|selector|nodeSelector)$/;
const MESSAGE_KEY = /(message|reason|error|warning|note|description)s?$/i;

/**
 * Whether the value is an id, a reference, an image, an enumeration, a quantity or a time. A name that an answer reads is
 * needed, so it may have an unusual spelling.
 */
export function isHarmless(field: Field, isRead: boolean): boolean {
  const { name: key, path } = field;
  const value = String(field.value);
  if (value.length > 500) return false;
  if (SHAPES.some((shape) => shape.test(value)) || isVersion(value)) return true;
  if (/images?$|package$/i.test(key) && /[/:]/.test(value) && IMAGE.test(value)) return true;
  if (/(^|[a-z_.-])(I[dD]|Arn|ARN)s?$|(^|[_.-])(u?u?id|arn)s?$|U[iI][dD]$/.test(key) && !mayNameCredential(key))
    if (UUID.test(value) || GENERATED_ID.test(value)) return true;
  if (/(revision|commit|digest)$/i.test(key) && REVISION.test(value)) return true;
  const isLabel = LABELS_KEY.test(String(path.at(-2)));
  const isNamed = isLabel || ENUMERATION_KEY.test(key) || REFERENCE_KEY.test(key) || ITEM_KEY.test(key);
  // Kubernetes ends a generated name with five characters, none of them a vowel.
  const name = REFERENCE_KEY.test(key) ? value.replace(/(?<=^[a-z\d-]+)-[b-df-hj-np-tv-xz24-9]{5}$/, '') : value;
  return (isNamed || isLocation(value) || path[0] === 'status') && isName(name) && (isRead || !hasRandomLetters(name));
}

/** A URL with nothing but a host and a path, or an absolute path. */
function isLocation(value: string): boolean {
  return /^([a-z+]+:\/\/[\w.-]+(:\d+)?(\/|$)|\/[a-z])[\w./-]*$/.test(value);
}

/** One name in one style: `eu-west-1`, `IfNotPresent` or `LOG_DEBUG`. */
function isName(value: string): boolean {
  const mixesStyles = /(^|[_-])[A-Z]{4,}[_-][a-z]|[a-z][_-][A-Z]{4}/.test(value);
  return !/[ =@]/.test(value) && !mixesStyles && isMadeOfWords(value);
}

/** Whether a controller wrote the value to say what happened. */
export function isStatusMessage({ name, path, value }: Field): boolean {
  if (path[0] !== 'status' && path.length > 1) return false;
  const isCondition = path.at(-3) === 'conditions' && name === 'type';
  const isProse = /^\S+ [^\n]*$/.test(String(value)) && /^[\w'"(]+:? [a-z]/i.test(String(value));
  const isMessage = MESSAGE_KEY.test(name) && /\s/.test(String(value));
  return isCondition || isMessage || (path[0] === 'status' && isProse && isSentence(String(value)));
}

/** Whether the CRD of the object lists the value as a choice or a default, which puts it in the copy anyway. */
export function isInSchemaOf({ type }: Resource, value: string, graph: Graph): boolean {
  return (
    crdsOf(graph)
      .get(type)
      ?.some((crd) => choicesOf(crd).has(value)) ?? false
  );
}

const crdsOf = memoized(({ index }: Graph) => groupBy(index.ofType(CRD), typeDefinedBy));

const choicesOf = memoized(({ body }: Resource) => {
  const choices = new Set<Json>();
  JSON.stringify(body.spec, (key, value: Json) => {
    if (key === 'enum' || key === 'default') for (const choice of [value].flat()) choices.add(choice);
    return value;
  });
  return choices;
});
