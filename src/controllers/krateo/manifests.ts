// Compositions, their definitions and their charts, as the static rules see them.
import { posix } from 'node:path';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { parseDocuments } from '../../loaders/embedded.js';
import { parseType, versionOf } from '../../model/id.js';
import { getField, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import type { Attachment } from '../../model/snapshot.js';
import { isAtLeast } from '../../model/version.js';
import { DEFINITION, GROUP } from './names.js';

export const RELEASE_NAME = 'krateo.io/release-name';

export const compositionsOf = memoized((index: Index): Resource[] =>
  index.types.filter((type) => parseType(type).group === GROUP).flatMap((type) => index.ofType(type)),
);

export function compositionManifests(index: Index): Resource[] {
  return compositionsOf(index).filter(({ live }) => !live);
}

/** Undefined while the version of the composition-dynamic-controller is unknown. */
export function isFrom(index: Index, floor: string): boolean | undefined {
  const version = index.version('krateo');
  return version === undefined ? undefined : isAtLeast(version, floor);
}

export interface Chart {
  readonly name: string;
  readonly version: string | undefined;
  /** Its `Chart.yaml`. */
  readonly file: string;
  readonly valuesSchema: Attachment | undefined;
  /** Those of its subcharts too, which see the same global values. */
  readonly templates: readonly Attachment[];
}

export const chartsOf = memoized(({ snapshot: { attachments } }: Index): Chart[] =>
  attachments.flatMap(({ file, text: source }) => {
    if (!/^Chart\.ya?ml$/.test(posix.basename(file))) return [];
    const folder = file.slice(0, -posix.basename(file).length);
    const value = parseDocuments(source)[0]?.value;
    const inside = attachments.filter((each) => each.file.startsWith(folder));
    return {
      ...{ name: getString(value, 'name') ?? '', version: getString(value, 'version'), file },
      valuesSchema: inside.find((each) => each.file === `${folder}values.schema.json`),
      templates: inside.filter((each) => /^(charts\/.*\/)?templates\//.test(each.file.slice(folder.length))),
    };
  }),
);

/** How a chart's name and a kind are compared, since the casing of acronyms is not known. */
export function kindKey(name: string): string {
  return name.replace(/[^a-z0-9]/gi, '').toLowerCase();
}

export function apiVersionOfChart(version: string): string {
  return `v${version.replaceAll('.', '-')}`;
}

/** What a CompositionDefinition serves. */
export interface Offer {
  readonly definition: Resource;
  readonly kind: string;
  readonly version: string | undefined;
  /** Read from its status or its chart, and not guessed from an address. */
  readonly sure: boolean;
  readonly chart: Chart | undefined;
}

export const offersOf = memoized((index: Index): Offer[] =>
  index.definitions(DEFINITION).map((definition) => {
    const { body } = definition;
    const address = posix.basename((getString(body, 'spec', 'chart', 'url') ?? '').replace(/\?.*/s, ''));
    const [, named = '', packed] = /^(.*?)(?:(?:-(?=\d+\.\d+\.)|:)(.+?))?(?:\.tgz)?$/s.exec(address) ?? [];
    const wanted = getString(body, 'spec', 'chart', 'version') ?? packed;
    const kind = kindKey(getString(body, 'status', 'kind') ?? getString(body, 'spec', 'chart', 'repo') ?? named);
    const chart = chartsOf(index).find(
      (each) => kindKey(each.name) === kind && (wanted ?? each.version) === each.version,
    );
    const served = getString(body, 'status', 'apiVersion');
    const exact = wanted !== undefined && /^\d+\.\d+\.\d+[\w.-]*$/.test(wanted) ? apiVersionOfChart(wanted) : undefined;
    const version = served === undefined ? exact : versionOf(served);
    return {
      definition,
      kind,
      version,
      chart,
      sure: getField(body, 'status', 'kind') !== undefined || chart !== undefined,
    };
  }),
);
