import { redactObjects, Redactor } from '../analyzers/redact/index.js';
import type { Graph } from '../graph/graph.js';
import { createListMetadata } from '../loaders/formats/redacted.js';
import { Failure } from '../model/failure.js';
import { formatTime } from '../model/time.js';
import { listText, type RedactionSummary } from '../reporters/redact.js';
import { writeOutputFile } from './output-file.js';
import { refuseToOverwrite, refuseToReplaceCapture } from './overwrite.js';

export type { RedactionSummary };

/** Throws if the name promises a format that is not written. */
export function checkRedactedName(file: string): void {
  if (/\.(zst|xz|bz2|zip|tar|tgz|tar\.gz)$/i.test(file))
    throw new Failure(`cannot write ${file}: end the name in .yaml or .json, and add .gz to compress it`);
}

/** Writes the input as one kubectl List without its secrets: YAML or JSON, and gzipped, as the file's name says. */
export async function writeRedacted(graph: Graph, file: string): Promise<RedactionSummary> {
  checkRedactedName(file);
  const { snapshot, index } = graph;
  const paths = snapshot.inputs.map(({ path }) => path);
  refuseToOverwrite(file, paths);
  await refuseToReplaceCapture(file, { mayBeRedacted: true });
  const time = index.time();
  const redactor = new Redactor(graph);
  const metadata = createListMetadata(snapshot, time === undefined ? undefined : formatTime(time));
  const format = /\.json(\.gz)?$/i.test(file) ? 'json' : 'yaml';
  const text = listText(redactObjects(graph, redactor), metadata, format);
  await writeOutputFile(file, text, { gzip: /\.gz$/i.test(file) });
  const unreadable = snapshot.diagnostics.filter(({ severity }) => severity === 'error').length;
  return { file, objects: snapshot.objects.length, replaced: redactor.counts, unreadable };
}
