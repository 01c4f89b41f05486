// The folder given by `--charts`, which stands in for chart repositories.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unescape } from 'node:querystring';
import maxSatisfying from 'semver/ranges/max-satisfying.js';
import { parseDocuments } from '../../loaders/embedded.js';
import { Failure } from '../../model/failure.js';
import { getField, getString } from '../../model/json.js';
import { scalarText } from '../edit.js';

export interface StoredChart {
  readonly name: string;
  readonly version: string;
  /** A `.tgz` file or an unpacked folder. */
  readonly path: string;
  /** Where it was fetched from, if it lies in a folder that is named after that address. */
  readonly repository?: string;
}

/** How `helm pull` and `helm package` name their files. */
const PACKAGE = /^(.+?)-(v?\d+\.\d+\.\d+.*)\.tgz$/;
const DEEPEST = 3;

export function listStoredCharts(folder: string): StoredChart[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Failure(`The folder of charts ${folder} does not exist.`);
  }
  return listBelow(folder, DEEPEST);
}

function listBelow(folder: string, depth: number): StoredChart[] {
  const description = join(folder, 'Chart.yaml');
  if (existsSync(description)) {
    const chart = parseDocuments(readFileSync(description, 'utf8'))[0]?.value;
    return [
      { name: getString(chart, 'name') ?? '', version: scalarText(getField(chart, 'version')) ?? '', path: folder },
    ];
  }
  const repository = /^\w+%3A%2F%2F/.test(basename(folder)) ? unescape(basename(folder)) : undefined;
  return readdirSync(folder)
    .sort()
    .flatMap((entry) => {
      const path = join(folder, entry);
      const [, name, version] = PACKAGE.exec(entry) ?? [];
      if (name !== undefined && version !== undefined) return { name, version, path, repository };
      return depth > 0 && statSync(path, { throwIfNoEntry: false })?.isDirectory() ? listBelow(path, depth - 1) : [];
    });
}

/** The newest chart of that name whose version is in the range, as Helm would choose it from a repository. */
export function findStoredChart(
  charts: readonly StoredChart[],
  name: string,
  range = '*',
  repository?: string,
): StoredChart | undefined {
  const address = addressOf(repository);
  const isFromThere = (chart: StoredChart): boolean =>
    address === undefined || (chart.repository ?? address) === address;
  const namesakes = charts.filter((chart) => chart.name === name && isFromThere(chart));
  // An OCI tag has `_` where the version has `+`, and Helm allows commas between the bounds of a range.
  const wanted = range.replaceAll('_', '+').replaceAll(',', ' ');
  const best = maxSatisfying(
    namesakes.map(({ version }) => version),
    wanted,
    { loose: true },
  );
  return namesakes.find(({ version }) => version === (best ?? wanted));
}

/** The address of a chart repository that `helm pull` can fetch from, without any user name or password in it. */
export function addressOf(repository: string | undefined): string | undefined {
  const [, scheme = '', place] = /^(https?|oci):\/\/(?:[^/]*@)?([^?#]+?)\/*$/.exec(repository ?? '') ?? [];
  return place === undefined ? undefined : `${scheme}://${place}`;
}
