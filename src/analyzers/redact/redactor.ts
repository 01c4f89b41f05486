// Takes the values that may be secret out of objects, and leaves what ownership, health and deletion depend on.
import type { Graph } from '../../graph/graph.js';
import { maskerOf } from '../../graph/masking.js';
import type { Resource } from '../../graph/resource.js';
import { ValueFinder } from '../../graph/value-finder.js';
import { isCredentialName, isOpaque } from '../../model/credential-names.js';
import { replaceSpans } from '../../model/credentials.js';
import { getRecord, type Json, type JsonObject, type Path } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { isMadeOfWords } from '../../model/plain-language.js';
import { REDACTED, REDACTED_BASE64 } from '../../model/redaction.js';
import { isMessage, rewriteFields, type Field, type Sensitivity, type Start } from '../masking/sensitive-fields.js';
import { isHarmless, isInSchemaOf, isStatusMessage, ITEM_KEY } from './harmless.js';
import type { Reads } from './reads.js';

/** `text` is what people and operators may fill as they please, outside the places that have a sensitivity. */
type Sort = Sensitivity | 'text';

/** How many values of each sort were replaced. */
export type RedactionCounts = Record<Sort, number>;

/** The parts of Kubernetes' own kinds whose contents Kubernetes does not define. */
const FREE_FIELDS = new Set<Path[number]>([
  'annotations',
  'args',
  'command',

  'httpGet',
  'mountOptions',
  'options',
  'parameters',
  'volumeAttributes',
]);
/** kro's `${...}`, with up to two levels of braces inside, and a ResourceSet's `<< ... >>`. They decide what is made. */
const EXPRESSION = /(\$\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}|<<-? [^<>\n]{1,300} -?>>)/;
const FLAG = /^(--?[a-z][\w.-]*)(?:=(.*))?$/is;

export class Redactor {
  readonly counts: RedactionCounts = {
    secret: 0,
    config: 0,
    environment: 0,
    values: 0,
    applied: 0,
    text: 0,
    credential: 0,
  };
  readonly graph: Graph;
  /** The irregular values that are taken out of custom resources. A controller may have quoted one in a message. */
  private readonly removed = new ValueFinder();
  /** A capture repeats most of its values many times. */
  private readonly masked = new Map<string, string>();

  constructor(private readonly reads: Reads) {
    this.graph = reads.graph;
    for (const object of this.graph.snapshot.objects) {
      if (isBuiltInGroup(object.group)) continue;
      const collect = (field: Field): Json => {
        const { value } = field;
        if (typeof value === 'string' && isOpaque(value) && !this.isKept(field, field.sensitivity ?? 'text', object))
          this.removed.add(value);
        return value;
      };
      rewriteFields(this.graph, object, object.body.spec ?? null, collect, { path: ['spec'] });
    }
  }

  /** A redacted copy of the object's body, or of a part that the object keeps packed. */
  redact(object: Resource, body: Json, start?: Start): JsonObject {
    return getRecord(rewriteFields(this.graph, object, body, (field) => this.redactField(field, object), start));
  }

  private redactField(field: Field, object: Resource): Json {
    const { value, path } = field;
    const sort = field.sensitivity ?? (isFreeText(field, object) ? 'text' : undefined);
    if (sort === undefined || this.isKept(field, sort, object)) {
      if (typeof value === 'number') return value;
      const masked = this.withoutCredentials(value, isMessage(field) || (sort === 'text' && isStatusMessage(field)));
      // A placeholder inside base64 would make it invalid.
      return sort === 'secret' && masked !== value ? placeholderFor(path, sort) : masked;
    }
    const replaced = this.replacementOf(field, sort, object);
    if (replaced !== value) this.counts[sort] += 1;
    return replaced;
  }

  private isKept(field: Field, sort: Sort, object: Resource): boolean {
    const { value, path, name } = field;
    const isDeclaredRead = (): boolean => this.graph.fieldIs('read', object, path);
    if (sort === 'credential') return false;
    if (sort === 'secret') return !isCredentialName(name) && isDeclaredRead();
    if (typeof value === 'number' || /^(true|false)$/i.test(value)) return true;
    // The name or uid of an object is in the file anyway.
    if (maskerOf(this.graph).isName(value) || this.graph.index.withUid(value).length > 0) return true;
    if (isDeclaredRead()) return true;
    if (sort === 'text')
      return (
        this.reads.includes(field) ||
        isHarmless(field, false) ||
        isStatusMessage(field) ||
        isInSchemaOf(object, value, this.graph)
      );
    // Values, variables and config files are where credentials are expected, so being read is not enough there.
    const isItemKey = sort === 'applied' && ITEM_KEY.test(String(path.at(-1)));
    return (isItemKey || this.reads.includes(field)) && isHarmless(field, true);
  }

  /** What is left of a value that is not kept: the expressions of a template, or the flag of an argument. */
  private replacementOf(field: Field, sort: Sort, object: Resource): string {
    const { path } = field;
    const value = String(field.value);
    if (field.embedded && !isBuiltInGroup(object.group) && EXPRESSION.test(value))
      return this.keepExpressions(value, sort === 'text');
    if (sort !== 'text' || (path.at(-2) !== 'args' && path.at(-2) !== 'command')) return placeholderFor(path, sort);
    const [, flag = '', setting] = FLAG.exec(value) ?? [];
    const isProgram = path.at(-1) === 0 && /^[a-z./-]+$/.test(value) && isMadeOfWords(value);
    if (flag === '' || !isMadeOfWords(flag)) return isProgram ? this.withoutCredentials(value, true) : REDACTED;
    const isWhole = !setting || this.isKept({ ...field, name: flag, value: setting }, sort, object);
    return isWhole ? maskerOf(this.graph).mask(value, REDACTED) : `${flag}=${REDACTED}`;
  }

  private withoutCredentials(text: string, isQuoted: boolean): string {
    const masker = maskerOf(this.graph);
    let masked = isQuoted ? masker.maskQuoted(text, REDACTED) : this.masked.get(text);
    if (masked === undefined) this.masked.set(text, (masked = masker.mask(text, REDACTED)));
    if (isQuoted) masked = replaceSpans(masked, this.removed.find(masked), REDACTED);
    if (masked !== text) this.counts.credential += 1;
    return masked;
  }

  /** With `keepsWords`, the `-db` of `${schema.spec.name}-db` stays too, since it names the object that is made. */
  private keepExpressions(template: string, keepsWords: boolean): string {
    const masker = maskerOf(this.graph);
    // Splitting on a pattern with a group puts the matches at the odd positions.
    const parts = template.split(EXPRESSION);
    const isKept = (part: string, position: number): boolean =>
      position % 2 === 1 || part === '' || (keepsWords && isMadeOfWords(part));
    return masker.mask(parts.map((part, at) => (isKept(part, at) ? part : REDACTED)).join(''), REDACTED);
  }
}

function isFreeText({ path, inSchema }: Field, object: Resource): boolean {
  if (inSchema) return false;
  if (path[0] === 'metadata') return path[1] === 'annotations';
  return !isBuiltInGroup(object.group) || FREE_FIELDS.has(path.at(-2) ?? '') || path.at(-3) === 'httpHeaders';
}

function placeholderFor(path: Path, sort: Sort): string {
  const field = path.at(-2);
  return field === 'binaryData' || (sort === 'secret' && field === 'data') ? REDACTED_BASE64 : REDACTED;
}
