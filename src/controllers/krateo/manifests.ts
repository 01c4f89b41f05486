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
import { listRetainedVersions } from './definitions.js';
import { apiVersionOfChart, DEFINITION, GROUP, VERSION } from './names.js';

export const listCompositions = memoized((index: Index): Resource[] =>
  index.types.filter((type) => parseType(type).group === GROUP).flatMap((type) => index.ofType(type)),
);

export function compositionManifests(index: Index): Resource[] {
  return listCompositions(index).filter(({ live }) => !live);
}

/** Undefined while the version of the composition-dynamic-controller is unknown. */
export function isAtLeastVersion(index: Index, floor: string): boolean | undefined {
  const version = index.version('krateo');
  return version === undefined ? undefined : isAtLeast(version, floor);
}

export interface Chart {
  readonly name: string;
  readonly version: string | undefined;
  /** Its `Chart.yaml`. */
  readonly file: string;
  readonly valuesSchema: Attachment | undefined;
  /** Includes those of its subcharts, which see the same global values. */
  readonly templates: readonly Attachment[];
}

export const listCharts = memoized(({ snapshot: { attachments } }: Index): Chart[] =>
  attachments.flatMap(({ file, text: source }) => {
    if (!/^Chart\.ya?ml$/.test(posix.basename(file))) return [];
    const folder = file.slice(0, -posix.basename(file).length);
    const value = parseDocuments(source)[0]?.value;
    const inside = attachments.filter((each) => each.file.startsWith(folder));
    return {
      name: getString(value, 'name') ?? '',
      version: getString(value, 'version'),
      file,
      valuesSchema: inside.find((each) => each.file === `${folder}values.schema.json`),
      templates: inside.filter((each) => /^(charts\/.*\/)?templates\//.test(each.file.slice(folder.length))),
    };
  }),
);

/** A chart's name and a kind are compared in this form, because how Krateo capitalises acronyms is not known. */
export function kindKey(name: string): string {
  return name.replace(/[^a-z0-9]/gi, '').toLowerCase();
}

/** The kind and version that a CompositionDefinition serves. */
export interface Offer {
  readonly definition: Resource;
  readonly kind: string;
  readonly version: string | undefined;
  /** Older versions that its upgrade policy keeps serving. */
  readonly retained: readonly string[];
  /** True if read from its status or its chart, and false if guessed from the chart's URL. */
  readonly isCertain: boolean;
  readonly chart: Chart | undefined;
}

export const listOffers = memoized((index: Index): Offer[] =>
  index.definitions(DEFINITION).map((definition) => {
    const { body } = definition;
    const address = posix.basename((getString(body, 'spec', 'chart', 'url') ?? '').replace(/\?.*/s, ''));
    const [, named = '', packed] = /^(.*?)(?:(?:-(?=\d+\.\d+\.)|:)(.+?))?(?:\.tgz)?$/s.exec(address) ?? [];
    const wanted = getString(body, 'spec', 'chart', 'version') ?? packed;
    const kind = kindKey(getString(body, 'status', 'kind') ?? getString(body, 'spec', 'chart', 'repo') ?? named);
    const chart = listCharts(index).find(
      (each) => kindKey(each.name) === kind && (wanted ?? each.version) === each.version,
    );
    const served = getString(body, 'status', 'apiVersion');
    const exact = wanted !== undefined && /^\d+\.\d+\.\d+[\w.-]*$/.test(wanted) ? apiVersionOfChart(wanted) : undefined;
    const version = served === undefined ? exact : versionOf(served);
    return {
      definition,
      kind,
      version,
      retained: listRetainedVersions(index.cluster?.get(definition.id) ?? definition),
      chart,
      isCertain: getField(body, 'status', 'kind') !== undefined || chart !== undefined,
    };
  }),
);

/** The definitions that serve the Composition's kind, at its version or at one that is not known. */
export function findServingOffers(composition: Resource, index: Index): Offer[] {
  const wanted = composition.labels[VERSION] ?? versionOf(composition.apiVersion);
  return listOffers(index).filter(
    ({ kind, version = wanted, retained }) =>
      kind === kindKey(composition.kind) && (version === wanted || retained.includes(wanted)),
  );
}
