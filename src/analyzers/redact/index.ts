import { isRecordOfRelease } from '../../controllers/shared/helm-records.js';
import { getRecord, type JsonObject } from '../../model/json.js';
import { HelmRecordRedactor } from './helm-record.js';
import type { Redactor } from './redactor.js';

export { Reads } from './reads.js';
export { Redactor, type RedactionCounts } from './redactor.js';

/** A redacted copy of each object of the input, made when it is asked for. */
export function* redactObjects(redactor: Redactor): Iterable<JsonObject> {
  const helm = new HelmRecordRedactor(redactor);
  for (const object of redactor.graph.snapshot.objects) {
    // The items of a typed list leave their type out.
    const body = { apiVersion: object.apiVersion, kind: object.kind, ...redactor.redact(object, object.body) };
    const release = isRecordOfRelease(object) ? helm.redact(object) : undefined;
    yield release === undefined ? body : { ...body, data: { ...getRecord(body, 'data'), release } };
  }
}
