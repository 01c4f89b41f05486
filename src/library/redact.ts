import { Reads, redactObjects, Redactor } from '../analyzers/redact/index.js';
import { buildGraph } from '../controllers/index.js';
import { createListMetadata } from '../loaders/formats/redacted.js';
import { Failure } from '../model/failure.js';
import type { Snapshot } from '../model/snapshot.js';
import { formatTime } from '../model/time.js';
import { listText, type RedactionSummary } from '../reporters/redact.js';
import { STANDARD_OUTPUT, writeOutputFile } from './output-file.js';
import { refuseToOverwrite, refuseToReplaceCapture } from './overwrite.js';
import type { Settings } from './settings.js';

export type { RedactionSummary };

/** A file, or a function that takes the YAML piece by piece. A promise that it returns is awaited. */
export type Destination = string | ((text: string) => unknown);

/** Throws if the name promises a format that is not written. */
export function checkRedactedName(file: string): void {
  if (/\.(zst|xz|bz2|zip|tar|tgz|tar\.gz)$/i.test(file))
    throw new Failure(`cannot write ${file}: end the name in .yaml or .json, and add .gz to compress it`);
}

/** Writes the input as one kubectl List without its secrets: YAML or JSON, and gzipped, as the file's name says. */
export async function writeRedacted(
  snapshot: Snapshot,
  settings: Settings,
  to: Destination,
): Promise<RedactionSummary> {
  const file = typeof to === 'string' ? to : STANDARD_OUTPUT;
  if (typeof to === 'string') {
    checkRedactedName(file);
    const inputs = snapshot.inputs.map(({ path }) => path);
    refuseToOverwrite(file, inputs);
    await refuseToReplaceCapture(file, { mayBeRedacted: true });
  }
  const redactor = new Redactor(
    new Reads(snapshot, (watched) => buildGraph(watched, { ...settings, deferEdges: false })),
  );
  const time = redactor.graph.index.time();
  const metadata = createListMetadata(snapshot, time === undefined ? undefined : formatTime(time));
  const text = listText(redactObjects(redactor), metadata, /\.json(\.gz)?$/i.test(file) ? 'json' : 'yaml');
  if (typeof to === 'string') await writeOutputFile(file, text, { gzip: /\.gz$/i.test(file) });
  else for (const piece of text) await to(piece);
  const unreadable = snapshot.diagnostics.filter(({ severity }) => severity === 'error').length;
  return { file, objects: snapshot.objects.length, replaced: redactor.counts, unreadable };
}
