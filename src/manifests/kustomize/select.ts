// How patches, replacements and generators pick objects. Each also matches the names that an object had earlier.
import { groupOf, versionOf } from '../../model/id.js';
import { getString, type Json, type StringMap } from '../../model/json.js';
import type { KindTable } from '../../model/kind-table.js';
import type { KubeObject } from '../../model/object.js';
import { parseSelector } from '../../model/selector.js';
import { compileGoRegexp } from '../../schema/go-regexp.js';
import type { Rendered } from '../delivery.js';
import { takesNamespace } from '../namespace.js';
import { KustomizeError } from './step.js';

export type Test = (item: Rendered) => boolean;

/** The object as it is now, and under each of its earlier names. */
export function identitiesOf({ object, former }: Rendered): readonly KubeObject[] {
  return former ? [object, ...former] : [object];
}

export function namespaceOf({ namespace }: KubeObject): string {
  return namespace || 'default';
}

/** Picks the object that a document names. A document without a namespace means `default`, not any namespace. */
export function namedBy(document: Json, kinds: KindTable): Test {
  const apiVersion = getString(document, 'apiVersion');
  const kind = getString(document, 'kind');
  const name = getString(document, 'metadata', 'name');
  const namespace = getString(document, 'metadata', 'namespace') ?? 'default';
  return (item) =>
    identitiesOf(item).some(
      (object) =>
        object.name === name &&
        object.kind === kind &&
        object.group === groupOf(apiVersion) &&
        versionOf(object.apiVersion) === versionOf(apiVersion ?? '') &&
        (namespaceOf(object) === namespace || !takesNamespace(object, kinds)),
    );
}

/** Picks the objects that a `target` or `select` describes. Its fields are regular expressions. */
export function selectedBy(selector: Json | undefined): Test {
  const tests = [
    matching(selector, 'kind', ({ kind }) => kind),
    matching(selector, 'name', ({ name }) => name),
    matching(selector, 'group', ({ group }) => group),
    matching(selector, 'version', ({ apiVersion }) => versionOf(apiVersion)),
    matching(selector, 'namespace', namespaceOf),
    labelled(selector, 'labelSelector', ({ labels }) => labels),
    labelled(selector, 'annotationSelector', ({ annotations }) => annotations),
  ].filter((test) => test !== undefined);
  return (item) => tests.every((test) => test(item));
}

function matching(selector: Json | undefined, field: string, read: (object: KubeObject) => string): Test | undefined {
  const pattern = getString(selector, field);
  if (pattern === undefined) return undefined;
  // Nearly all are plain names, which need no compiling.
  if (/^[\w-]+$/.test(pattern)) return (item) => identitiesOf(item).some((object) => read(object) === pattern);
  const whole = compileGoRegexp(`^(?:${pattern})$`);
  if (!whole) {
    throw new KustomizeError(`pattern ${pattern}`, `the ${field} ${pattern} of a target is not a regular expression`);
  }
  return (item) => identitiesOf(item).some((object) => whole.test(read(object)));
}

function labelled(
  selector: Json | undefined,
  field: string,
  read: (object: KubeObject) => StringMap,
): Test | undefined {
  const source = getString(selector, field);
  if (source === undefined) return undefined;
  const test = parseSelector(source);
  return ({ object }) => test?.(read(object)) ?? false;
}

/** The one object that a patch or replacement must match. `subject` says what looks for what. */
export function theOnlyMatch(items: readonly Rendered[], test: Test, id: string, subject: string): Rendered {
  const [match, second] = items.filter(test);
  if (!match) throw new KustomizeError(`no-match ${id}`, `${subject} matches no object`, true);
  if (second) throw new KustomizeError(`many-matches ${id}`, `${subject} matches more than one object`);
  return match;
}
