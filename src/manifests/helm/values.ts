import { parseDocuments, type ParsedDocument } from '../../loaders/embedded.js';
import { getRecord, type Json, type JsonObject } from '../../model/json.js';
import type { Source } from '../../model/object.js';
import { buildOfFile, failed, joinBuilds, notFound, type Build } from '../delivery.js';
import { mergeDeep, withValue } from '../edit.js';
import type { FileTree } from '../file-tree.js';

/** Collects the values of a release in the order in which Helm merges them. A later value wins. */
export class Values {
  merged: JsonObject = {};
  /** False once some values could not be read. */
  known = true;
  private readonly readings: Build[] = [];

  constructor(private readonly tree: FileTree) {}

  /** The files that were read, and those that should have been there. */
  get reading(): Build {
    return joinBuilds(this.readings);
  }

  add(values: JsonObject): void {
    this.merged = mergeDeep(this.merged, values);
  }

  addText(text: string): void {
    this.addDocuments(parseDocuments(text));
  }

  /** `name` is the file as the deployer writes it. */
  addFile(file: string, name: string, source: Source, { optional = false } = {}): void {
    const documents = this.tree.documentsOf(file);
    if (!documents) {
      if (optional && this.tree.isMissing(file)) return;
      this.readings.push(notFound(file, `it names the values file ${name}`, source, this.tree));
      this.markUnknown();
      return;
    }
    this.readings.push(buildOfFile(file));
    this.addDocuments(documents);
    const broken = documents.find(({ error }) => error)?.error;
    if (!broken) return;
    const what = `the values file ${name} cannot be parsed: ${broken.message}`;
    this.readings.push(
      failed({ source: { file, line: broken.line }, what, key: `${this.tree.relative(file)} syntax` }),
    );
  }

  /** Sets one value as `--set` does. The name is a path such as `ingress.hosts[0].name`, with `\.` for a dot in a key. */
  set(name: string, value: Json): void {
    const steps = (name.match(/\[\d{1,4}\]|(?:\\.|[^.[])+/g) ?? []).slice(0, 100);
    this.merged = getRecord(withStep(this.merged, steps, value));
  }

  markUnknown(): void {
    this.known = false;
  }

  private addDocuments(documents: readonly ParsedDocument[]): void {
    for (const { value, error } of documents) {
      if (error) this.markUnknown();
      else this.add(getRecord(value));
    }
  }
}

function withStep(target: Json | undefined, [step, ...rest]: readonly string[], value: Json): Json {
  if (step === undefined) return value;
  if (!step.startsWith('[')) {
    const key = step.replace(/\\(.)/g, '$1');
    return withValue(getRecord(target), [key], withStep(getRecord(target)[key], rest, value)) ?? null;
  }
  const position = Number(step.slice(1, -1));
  const items = Array.isArray(target) ? target : [];
  return Array.from({ length: Math.max(items.length, position + 1) }, (_, at) =>
    at === position ? withStep(items[at], rest, value) : (items[at] ?? null),
  );
}
