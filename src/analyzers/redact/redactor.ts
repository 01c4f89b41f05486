// Takes the values that may be secret out of objects, and leaves what ownership, health and deletion depend on.
import type { Graph } from '../../graph/graph.js';
import { maskerOf } from '../../graph/masking.js';
import type { Resource } from '../../graph/resource.js';
import { isCredentialName } from '../../model/credential-names.js';
import { getRecord, type Json, type JsonObject, type Path } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { REDACTED, REDACTED_BASE64 } from '../../model/redaction.js';
import { isMessage, rewriteFields, type Field, type Sensitivity, type Start } from '../masking/sensitive-fields.js';

/** How many values of each sort were replaced. */
export type RedactionCounts = Record<Sensitivity, number>;

/** Strings that identify the items of a list, without which a copy of a manifest could not be compared. */
const ITEM_KEY = /^(name|id|step|key|type|ip|mountPath|devicePath|topologyKey)$/;
/** `${...}` in a template, with up to two levels of braces inside. kro orders its resources by these. */
const EXPRESSION = /(\$\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})/;

export class Redactor {
  readonly counts: RedactionCounts = { secret: 0, config: 0, environment: 0, values: 0, applied: 0, credential: 0 };

  constructor(private readonly graph: Graph) {}

  /** A redacted copy of the object's body, or of a part that the object keeps packed. */
  redact(object: Resource, body: Json, start?: Start): JsonObject {
    return getRecord(rewriteFields(this.graph, object, body, (field) => this.redactField(field, object), start));
  }

  private redactField(field: Field, object: Resource): Json {
    const { value, sensitivity, path } = field;
    if (sensitivity === undefined || this.isKept(field, object)) {
      if (typeof value === 'number') return value;
      const masked = this.withoutCredentials(value, isMessage(field));
      // A placeholder inside base64 would make it invalid.
      return sensitivity === 'secret' && masked !== value ? placeholderFor(path, sensitivity) : masked;
    }
    const isTemplate = field.embedded && !isBuiltInGroup(object.group) && EXPRESSION.test(String(value));
    const replaced = isTemplate ? this.keepExpressions(String(value)) : placeholderFor(path, sensitivity);
    if (replaced !== value) this.counts[sensitivity] += 1;
    return replaced;
  }

  private isKept({ value, sensitivity, path, name }: Field, object: Resource): boolean {
    const isRead = (): boolean => this.graph.fieldIs('read', object, path);
    if (sensitivity === 'credential') return false;
    if (sensitivity === 'secret') return !isCredentialName(name) && isRead();
    if (typeof value === 'number' || /^(true|false)$/i.test(value)) return true;
    if (sensitivity === 'applied' && ITEM_KEY.test(String(path.at(-1)))) return true;
    // The name or uid of an object is in the file anyway.
    return maskerOf(this.graph).isName(value) || this.graph.index.withUid(value).length > 0 || isRead();
  }

  private withoutCredentials(text: string, isQuoted: boolean): string {
    const masker = maskerOf(this.graph);
    const masked = isQuoted ? masker.maskQuoted(text, REDACTED) : masker.mask(text, REDACTED);
    if (masked !== text) this.counts.credential += 1;
    return masked;
  }

  private keepExpressions(template: string): string {
    const masker = maskerOf(this.graph);
    // Splitting on a pattern with a group puts the matches at the odd positions.
    return template
      .split(EXPRESSION)
      .map((part, position) => (position % 2 === 1 ? masker.mask(part, REDACTED) : part && REDACTED))
      .join('');
  }
}

function placeholderFor(path: Path, sensitivity: Sensitivity): string {
  const field = path.at(-2);
  return field === 'binaryData' || (sensitivity === 'secret' && field === 'data') ? REDACTED_BASE64 : REDACTED;
}
