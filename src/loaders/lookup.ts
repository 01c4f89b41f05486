// Reads only as much of a must-gather as printing one object needs. Every Secret, ConfigMap, workload and custom resource
// with settings is still read, because a credential in any of them has to be masked in the object too.
import { BUILT_IN_KINDS } from '../model/kinds.js';
import type { FileContents } from './contents.js';
import type { Lookup } from './options.js';

const UNRELATED = [
  /(?:^|\/)namespaces\/[^/]+\/core\/events\.yaml$/,
  /(?:^|\/)cluster-scoped-resources\/apiextensions\.k8s\.io\/customresourcedefinitions\/[^/]+\.yaml$/,
  /(?:^|\/)cluster-scoped-resources\/apiserver\.openshift\.io\/apirequestcounts\/[^/]+\.yaml$/,
];
/** A must-gather has each Pod twice: in its namespace's list, and in a file beside its logs. */
const POD_LIST = /\/core\/pods\.yaml$/;
const POD_FILE = /\/pods\/([^/]+)\/\1\.yaml$/;
/** More than half of a must-gather's files say only that a namespace has no object of some kind. */
const EMPTY_LIST =
  /^---\napiVersion: \S+\nitems: (?:\[\]|null)\nkind: (\w+)List\nmetadata:\n {2}resourceVersion: "\d+"\n$/;
const LONGEST_EMPTY_LIST = 500;

export class LookupFilter {
  /** Each as the folder of its namespace, and its name. */
  private readonly listedPods = new Set<string>();

  private constructor(
    private readonly kind: string,
    private readonly name: string,
  ) {}

  /** Undefined unless the kind is a built-in one that is kept in none of the files that are left out. */
  static for(lookup: Lookup | undefined): LookupFilter | undefined {
    const word = lookup?.kind.toLowerCase().split('.')[0] ?? '';
    const known = BUILT_IN_KINDS.find(({ kind, plural, shortNames }) =>
      [kind.toLowerCase(), plural, ...shortNames].includes(word),
    );
    if (!lookup || !known || ['Event', 'CustomResourceDefinition'].includes(known.kind)) return undefined;
    return new LookupFilter(known.kind, lookup.name);
  }

  note({ file, objects }: FileContents): void {
    const end = file.search(POD_LIST);
    if (end >= 0) for (const { name } of objects) this.listedPods.add(`${file.slice(0, end)}/${name}`);
  }

  skips(file: string): boolean {
    if (!file.endsWith('.yaml')) return false;
    const match = POD_FILE.exec(file);
    const pod = match?.[1];
    if (pod !== undefined) return pod !== this.name && this.listedPods.has(`${file.slice(0, match?.index)}/${pod}`);
    return UNRELATED.some((pattern) => pattern.test(file));
  }

  /** An empty list matters only if it may show that the object, or its Pods, are gone. */
  skipsContent(start: Buffer): boolean {
    const kind = start.length > LONGEST_EMPTY_LIST ? undefined : EMPTY_LIST.exec(start.toString())?.[1];
    return kind !== undefined && kind !== this.kind && kind !== 'Pod';
  }
}
