// `configMapGenerator` and `secretGenerator`.
// https://github.com/kubernetes-sigs/kustomize/blob/kustomize/v5.8.1/api/kv/kv.go
import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { getBoolean, getRecord, getString, getStrings, type Json, type JsonObject } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { createObject, type KubeObject } from '../../model/object.js';
import { buildOfFile, joinBuilds, notFound, unfollowed, type Build, type Rendered } from '../delivery.js';
import { mergeDeep, withBody, withEntries, withValue } from '../edit.js';
import { pathOf, type FileTree } from '../file-tree.js';
import type { Entry, Kustomization } from './kustomization.js';
import { namedBy } from './select.js';
import { isUrl, KustomizeError, runStep } from './step.js';

type Pair = readonly [key: string, value: Buffer];

/** A component is built once for each overlay that uses it, and must give the same original each time. */
const originals = memoized<JsonObject, { object?: KubeObject }>(() => ({}));

export function runGenerator(
  build: Build,
  kind: 'ConfigMap' | 'Secret',
  entry: Entry,
  { folder, spec }: Kustomization,
  tree: FileTree,
): Build {
  const generator = getRecord(entry.value);
  const readings: Build[] = [];
  const read = (name: string): Buffer => {
    const file = pathOf(folder, name);
    const bytes = tree.bytesOf(file);
    if (isUrl(name)) readings.push(unfollowed({ source: entry.source, what: 'a generator downloads a file' }));
    else readings.push(bytes ? buildOfFile(file) : notFound(file, `a generator reads ${name}`, entry.source, tree));
    return Buffer.from(bytes ?? []);
  };
  const fromFiles = [
    ...[...getStrings(generator, 'envs'), ...getStrings([generator.env ?? null])].flatMap((name) =>
      parseEnv(read(name)),
    ),
    ...getStrings(generator, 'files').map((source): Pair => {
      const equals = source.indexOf('=');
      return [equals < 0 ? posix.basename(source) : source.slice(0, equals), read(source.slice(equals + 1))];
    }),
  ];
  const reading = joinBuilds(readings);
  // Without all of its content, the hash in the object's name is not known.
  if (reading.gaps.length + reading.failures.length > 0) return joinBuilds([build, reading]);

  return runStep(joinBuilds([build, reading]), entry, tree, (items) => {
    const options = [getRecord(spec, 'generatorOptions'), getRecord(generator, 'options')];
    const pairs = [...fromFiles, ...getStrings(generator, 'literals').map(parseLiteral)];
    const body = bodyOf(kind, generator, pairs, options.reduce(mergeDeep));
    const object = (originals(generator).object ??= createObject({ body, source: entry.source, live: false }));
    if (!object) throw new KustomizeError('unnamed-generator', `a generator of a ${kind} has no name`);
    const needsHash = !options.some((each) => getBoolean(each, 'disableNameSuffixHash'));
    return absorb(items, { object, original: object, needsHash }, getString(generator, 'behavior'), tree);
  });
}

function parseEnv(content: Buffer): Pair[] {
  const lines = new TextDecoder().decode(content).split(/\r?\n/);
  return lines
    .map((line) => line.trimStart())
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => {
      const [key = '', ...value] = line.split('=');
      return [key, Buffer.from(value.join('='))];
    });
}

function parseLiteral(literal: string): Pair {
  const equals = literal.indexOf('=');
  if (equals < 1) throw new KustomizeError('literal', 'a literal of a generator is not of the form key=value');
  return [literal.slice(0, equals), Buffer.from(literal.slice(equals + 1).replace(/^(["'])(.*)\1$/s, '$2'))];
}

function bodyOf(kind: string, generator: JsonObject, pairs: readonly Pair[], options: JsonObject): JsonObject {
  const name = getString(generator, 'name') ?? '';
  let body: Json | undefined = { apiVersion: 'v1', kind, metadata: { name } };
  body = withValue(body, ['metadata', 'namespace'], getString(generator, 'namespace'));
  for (const map of ['labels', 'annotations']) body = withEntries(body, ['metadata', map], getRecord(options, map));
  if (getBoolean(options, 'immutable')) body = withValue(body, ['immutable'], true);
  if (kind === 'Secret') body = withEntries(body, [], { type: getString(generator, 'type') ?? 'Opaque', data: {} });
  if (new Set(pairs.map(([key]) => key)).size < pairs.length) {
    throw new KustomizeError(`repeated-key ${name}`, `the generator ${name} has one key twice`);
  }
  const isText = ([, value]: Pair): boolean => kind === 'ConfigMap' && isUtf8(value);
  const text = pairs.filter(isText).map(([key, value]): [string, string] => [key, value.toString()]);
  const encoded = pairs.filter((pair) => !isText(pair)).map(([key, value]): [string, string] => [key, toBase64(value)]);
  body = withEntries(body, ['data'], Object.fromEntries(text));
  return getRecord(withEntries(body, [kind === 'Secret' ? 'data' : 'binaryData'], Object.fromEntries(encoded)));
}

/** kustomize breaks long values into lines, and the line breaks count toward the hash. */
function toBase64(value: Buffer): string {
  const encoded = value.toString('base64');
  return encoded.length < 70 ? encoded : encoded.replace(/.{1,70}/g, '$&\n');
}

/** Adds the generated object, or merges it into the one of the same name that a base has. */
function absorb(items: readonly Rendered[], made: Rendered, behavior: string | undefined, tree: FileTree): Rendered[] {
  const { body, kind, name } = made.object;
  const old = items.find(namedBy(body, tree.kinds));
  const overrides = behavior === 'merge' || behavior === 'replace';
  if (!old && !overrides) return [...items, made];
  if (!old) {
    const what = `the generator ${name} has behavior ${behavior ?? ''}, and no base has a ${kind} of that name`;
    throw new KustomizeError(`nothing-to-override ${kind}/${name}`, what, true);
  }
  if (!overrides) {
    const what = `the generator ${name} makes a ${kind} that already exists, so its behavior must be merge or replace`;
    throw new KustomizeError(`already-generated ${kind}/${name}`, what);
  }
  const { labels, annotations } = getRecord(body, 'metadata');
  const kept = behavior === 'merge' ? old.object.body : { metadata: old.object.body.metadata };
  let merged: Json | undefined = mergeDeep(kept, { ...body, metadata: {} });
  merged = withEntries(merged, ['metadata', 'labels'], getRecord(labels));
  merged = withEntries(merged, ['metadata', 'annotations'], getRecord(annotations));
  const result = { ...withBody(old, merged), needsHash: old.needsHash === true && made.needsHash };
  return items.map((item) => (item === old ? result : item));
}
