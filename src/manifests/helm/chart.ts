// What installing a chart adds to a build: always its values, and with a renderer also its objects.
import { getRecord, getString, type JsonObject } from '../../model/json.js';
import type { Source } from '../../model/object.js';
import {
  EMPTY_BUILD,
  failed,
  joinBuilds,
  unfollowed,
  type Build,
  type BuildTools,
  type ChartRelease,
} from '../delivery.js';
import type { ChartRequest } from '../delivery.js';
import { mergeDeep } from '../edit.js';
import { pathOf, type FileTree } from '../file-tree.js';

export function isChartFolder(folder: string, tree: FileTree): boolean {
  return tree.hasFile(pathOf(folder, 'Chart.yaml'));
}

export function readChartFile(folder: string, name: string, tree: FileTree): JsonObject {
  return getRecord(tree.documentsOf(pathOf(folder, name))?.[0]?.value);
}

export function notRendered(source: Source, what: string, attached = false): Build {
  return unfollowed({ source, what, chart: true, attached });
}

/** Helm cannot load a chart whose own files do not parse, so this needs no rendering. */
function findSyntaxErrors(folder: string, tree: FileTree): Build[] {
  return ['Chart.yaml', 'values.yaml'].flatMap((name) => {
    const file = pathOf(folder, name);
    const broken = tree.documentsOf(file)?.find(({ error }) => error)?.error;
    if (!broken) return [];
    const what = `the ${name} of its chart cannot be parsed: ${broken.message}`;
    return failed({ source: { file, line: broken.line }, what, key: `${tree.relative(file)} syntax` });
  });
}

export function installChart(request: ChartRequest, { tree, helm }: BuildTools): Build {
  const { folder, values, source } = request;
  const reading = joinBuilds([values.reading, ...(folder === undefined ? [] : findSyntaxErrors(folder, tree))]);
  const canRender = helm !== undefined && reading.failures.length === 0;
  const result = canRender ? helm(request) : notRendered(source, 'its source is a Helm chart', true);
  const rendered = result.failures.length === 0 && !result.gaps.some(({ chart }) => chart);

  const metadata = folder === undefined ? {} : readChartFile(folder, 'Chart.yaml', tree);
  const defaults = folder === undefined ? {} : readChartFile(folder, 'values.yaml', tree);
  const chart: ChartRelease = {
    name: getString(metadata, 'name') ?? request.name,
    version: getString(metadata, 'version') ?? request.version,
    repository: request.repository,
    folder,
    releaseName: request.releaseName,
    namespace: request.namespace,
    values: mergeDeep(defaults, values.merged),
    valuesFiles: [...values.reading.files],
    valuesKnown: values.known,
    source,
    rendered,
  };
  // Unless the chart is rendered, the plain manifests in it, such as its CRDs, stay objects of their own.
  const chartFiles = folder === undefined ? [] : tree.filesBelow(folder);
  const files = new Set(chartFiles.filter((file) => rendered || tree.objectsIn(file).length === 0));
  return joinBuilds([result, reading, { ...EMPTY_BUILD, files, charts: [chart] }]);
}
