// What to tell the user about a file, once it is known what the file is part of.
import { groupOf } from '../model/id.js';
import { getField, isRecord, getString, type Json } from '../model/json.js';
import { BUILT_IN_KINDS } from '../model/kinds.js';
import type { Diagnostic } from '../model/snapshot.js';
import type { FileContents, Fragment } from './contents.js';

/** Returns undefined if the file is not Kubernetes input, and is passed over. */
export function judgeFile(contents: FileContents): Diagnostic[] | undefined {
  const { objects, problems, listings, format } = contents;
  if (contents.hidesProblems) return objects.length > 0 ? [] : undefined;
  const named = contents.named && format === undefined;
  for (const fragment of contents.fragments) judgeFragment(contents, fragment, named || objects.length > 0);
  if (objects.length > 0 || problems.isKubernetesInput) {
    if (named && objects.length === 0 && problems.errors === 0 && listings.length > 0)
      problems.note(1, { code: 'empty-list', message: 'the List is empty' });
    return problems.list();
  }
  if (!named || contents.describesKinds) return undefined;
  if (problems.errors === 0) {
    const isEmpty = contents.others.length === 0 && listings.length === 0;
    const cause = isEmpty ? 'it is empty' : 'nothing in it has an `apiVersion`, a `kind` and a `metadata.name`';
    problems.error(1, { code: 'no-objects', message: `this file holds no Kubernetes object: ${cause}` });
  }
  return problems.list();
}

/** `expected` says that the file is known to be Kubernetes input. */
function judgeFragment(contents: FileContents, { entry, listing }: Fragment, expected: boolean): void {
  const { problems, format } = contents;
  const { value, line } = entry;
  const report = (message: string, isError: boolean): void => {
    problems.isKubernetesInput = true;
    if (listing) listing.whole = false;
    if (isError) problems.error(line, { code: 'incomplete-object', message });
    else problems.note(line, { code: 'object-left-out', message });
  };
  const inList = getString(listing?.header, 'kind') !== undefined;
  const isLive = getString(value, 'metadata', 'uid') !== undefined;
  if (
    getString(value, 'metadata', 'generateName') !== undefined &&
    getField(value, 'metadata', 'name') === undefined &&
    !isLive
  ) {
    report('this object was left out: it has a `generateName`, so it has no id until it is created', false);
  } else if (format !== undefined && !inList) {
    // Bundles hold many summaries that resemble objects.
    if (isLive) report(`this object was left out: ${describeMissingFields(value, inList)}`, false);
  } else if (expected || inList || isLive || isMeantAsObject(value)) {
    report(`this is not a whole object: ${describeMissingFields(value, inList)}`, true);
  }
}

/** The settings of many tools have a kind or a name, but seldom a type together with `metadata`. */
function isMeantAsObject(value: Json): boolean {
  const apiVersion = getString(value, 'apiVersion');
  const kind = getString(value, 'kind');
  const isBuiltIn = BUILT_IN_KINDS.some(
    (known) => known.kind === kind && (apiVersion === undefined || known.group === groupOf(apiVersion)),
  );
  // Grafana's `apiVersion` is a number, and Azure's is a date.
  const isKubernetesVersion = apiVersion !== undefined && !/^\d/.test(apiVersion);
  return isBuiltIn || (isKubernetesVersion && (getField(value, 'metadata') ?? getField(value, 'items')) !== undefined);
}

function describeMissingFields(value: Json, inList: boolean): string {
  if (!isRecord(value)) return 'an item of a List must be a map';
  const name = getField(value, 'metadata', 'name');
  if (name !== undefined && name !== null && typeof name !== 'string') {
    return 'its `metadata.name` is not a string; a name like a number or a yes or no needs quotes';
  }
  const paths = inList && getString(name) === undefined ? [] : ['apiVersion', 'kind'];
  const missing = [...paths, 'metadata.name'].filter((path) => getString(value, ...path.split('.')) === undefined);
  return `it has no ${missing.map((path) => `\`${path}\``).join(' and no ')}`;
}
