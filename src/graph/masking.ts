// The one step that keeps credentials out of answers. Every answer passes through `maskAnswer` before anyone sees it.
import { isOpaque, isOrdinaryValue, isPlainWord } from '../model/credential-names.js';
import { findCredentials, MASK, replaceSpans, type Span } from '../model/credentials.js';
import { getField, getList, isRecord, type Json, type Path } from '../model/json.js';
import { isBuiltInGroup } from '../model/kinds.js';
import { memoized, once } from '../model/lazy.js';
import { mapStrings } from '../model/map-strings.js';
import { shortened } from '../model/words.js';
import type { Graph } from './graph.js';
import type { Resource } from './resource.js';
import { credentialsIn, entriesOfSecret } from './secrets.js';
import { ValueFinder } from './value-finder.js';

/** Masks the secret values of one input, and whatever has the form of a credential. */
export class Masker {
  /** Masked in every text. */
  private readonly credentials = new ValueFinder();
  /**
   * Masked only in text that is quoted from the input: passwords that are plain words, a Secret's other long values,
   * and irregular Helm values. Elsewhere the same text is more likely our own word, or a field that is no secret.
   */
  private readonly maskedOnlyInMessages = new ValueFinder();
  private readonly absentNames = once(() => {
    const { needs, claimed } = this.graph;
    const owners = claimed.flatMap((child) => [
      child,
      ...this.graph.ownerCandidatesOf(child).map(({ owner }) => owner),
    ]);
    return new Set(
      [...needs.map(({ target }) => target), ...owners].flatMap(({ absence, name }) => (absence ? name : [])),
    );
  });

  constructor(private readonly graph: Graph) {
    const add = (value: string): void => {
      if (!isPlainWord(value)) this.credentials.add(value);
      // Masking the word "password" in a message would only show that it is the password.
      else if (!/^(password|secret)$/i.test(value)) this.maskedOnlyInMessages.add(value);
    };
    const searched = new Set<string>();
    for (const object of graph.index.objects) {
      graph.ask(object, 'secretValues', (hook) => hook(object)).forEach(add);
      for (const value of findConcealedValues(object, graph)) this.maskedOnlyInMessages.add(value);
      for (const settings of settingsOf(object)) credentialsIn(settings, '', searched).forEach(add);
    }
    for (const { body } of graph.index.ofType('Secret'))
      for (const [, value] of entriesOfSecret(body, 2048))
        if (value.length >= 16 && value.length <= 256) this.maskedOnlyInMessages.add(value.trim());
  }

  /** Where the text holds one of this input's credentials. */
  findKnown(text: string): Span[] {
    return this.outsideNames(text, this.credentials.find(text));
  }

  mask(text: string, replacement = MASK): string {
    return replaceSpans(text, [...findCredentials(text), ...this.findKnown(text)], replacement);
  }

  /** For messages and logs that a program in the cluster wrote. */
  maskQuoted(text: string, replacement = MASK): string {
    const isWhole = ([start, end]: Span): boolean => !/\w/.test(text.charAt(start - 1) + text.charAt(end));
    const maskedOnlyInMessages = this.outsideNames(text, this.maskedOnlyInMessages.find(text).filter(isWhole));
    return replaceSpans(
      text,
      [...findCredentials(text), ...this.findKnown(text), ...maskedOnlyInMessages],
      replacement,
    );
  }

  /** Masks a log line by line, so that its lines keep their numbers. */
  maskLines(lines: readonly string[]): string[] {
    let insideKey = false;
    return lines.map((line) => {
      const isKeyLine = insideKey && /[\w+/=]{16}\W*$|=\W*$|-----END |^\s*$|^(Proc-Type|DEK-Info):/.test(line);
      insideKey = (isKeyLine || /-----BEGIN [A-Z\d ]*PRIVATE KEY/.test(line)) && !line.includes('-----END ');
      // With its line break, a line such as `password: swordfish` is read as a setting and not as a sentence.
      return isKeyLine ? MASK : this.maskQuoted(`${line}\n`).replace(/\n$/, '');
    });
  }

  /** Whether some object or namespace has this name. Names are in every id, so they cannot be secret. */
  isName(text: string): boolean {
    return this.isPresentName(text) || this.absentNames().has(text);
  }

  /** The same without the absent objects that others refer to, which are known only once the graph has its edges. */
  isPresentName(text: string): boolean {
    const { index } = this.graph;
    return index.named(text).length > 0 || index.inNamespace(text).length > 0;
  }

  /** A Secret may hold the name of a database whose Pods are named after it. Those names must stay readable. */
  private outsideNames(text: string, spans: Span[]): Span[] {
    return spans.filter(([start, end]) => {
      const value = text.slice(start, end);
      if (!isOrdinaryValue(value)) return true;
      const before = /[a-z\d.-]*$/.exec(text.slice(Math.max(0, start - LONGEST_NAME), start))?.[0] ?? '';
      const after = /^([.-]*[a-z\d])*/.exec(text.slice(end, end + LONGEST_NAME))?.[0] ?? '';
      return !this.isName(value) && !this.isName(before + value + after);
    });
  }
}

const LONGEST_NAME = 253;

/** The parts of an object where people put credentials. Searching the rest too would slow every command down. */
function settingsOf({ type, group, body }: Resource): (Json | undefined)[] {
  if (type === 'ConfigMap') return [body.data];
  if (!isBuiltInGroup(group)) return [body.spec];
  if (type !== 'Pod' && group !== 'apps' && group !== 'batch') return [];
  const workload = getField(body, 'spec', 'jobTemplate') ?? body;
  const spec = type === 'Pod' ? body.spec : getField(workload, 'spec', 'template', 'spec');
  const settings: (Json | undefined)[] = [];
  for (const container of [...getList(spec, 'containers'), ...getList(spec, 'initContainers')])
    if (isRecord(container)) settings.push(container.env, container.args, container.command);
  return settings;
}

/** The irregular values among a custom resource's Helm values, parameters or variables, whatever they are called. */
function findConcealedValues(object: Resource, graph: Graph): string[] {
  const found: string[] = [];
  if (isBuiltInGroup(object.group) || graph.hooksFor(object, 'concealed').length === 0) return found;
  const visit = (value: Json | undefined, path: Path): void => {
    if (typeof value === 'string') {
      if (isOpaque(value) && graph.fieldIs('concealed', object, path)) found.push(value);
    } else if (Array.isArray(value)) for (const [position, item] of value.entries()) visit(item, [...path, position]);
    else if (isRecord(value)) for (const key in value) visit(value[key], [...path, key]);
  };
  visit(object.body.spec, ['spec']);
  return found;
}

export const maskerOf = memoized((graph: Graph) => new Masker(graph));

/** A message from the input, masked, and then shortened to one line. In the other order, half a secret could remain. */
export function quoteInput(graph: Graph, message: string, most?: number): string {
  return shortened(maskerOf(graph).maskQuoted(message), most);
}

/** Fields of answers that hold no text from inside an object, and that programs match exactly. */
const VERBATIM_KEYS = new Set(['file', 'rule', 'fingerprint', 'sha256', 'system', 'state', 'severity', 'strength']);
const ID = /^[A-Z?][A-Za-z\d?]*(\.[a-z\d.?-]+)?(\/[a-z\d.:?_-]+){1,2}$/;

/** A copy of an answer in which every string is masked. Give it the graphs of all the inputs that the answer drew on. */
export function maskAnswer<T extends object>(answer: T, ...graphs: readonly Graph[]): T {
  return mapStrings(answer, createMask(graphs));
}

/** Large answers repeat the same few phrases, so the result for each is remembered. */
function createMask(graphs: readonly Graph[]): (text: string, key: string) => string {
  const results = new Map<string, string>();
  return (text, key) => {
    if (text.length < 6 || VERBATIM_KEYS.has(key)) return text;
    let result = results.get(text);
    if (result === undefined) {
      if (ID.test(text)) return text;
      const known = graphs.flatMap((graph) => maskerOf(graph).findKnown(text));
      result = replaceSpans(text, [...findCredentials(text), ...known], MASK);
      results.set(text, result);
    }
    return result;
  };
}
