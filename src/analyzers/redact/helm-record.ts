// A Helm release record without its values, templates and notes. It still lists the release's objects and hooks.
import { gzipSync } from 'node:zlib';
import { readRevision } from '../../controllers/shared/helm-records.js';
import type { Resource } from '../../graph/resource.js';
import { sha256 } from '../../model/hash.js';
import { groupOf, typeOf } from '../../model/id.js';
import { getField, getRecord, getString, type Json, type JsonObject } from '../../model/json.js';
import type { Redactor } from './redactor.js';

export class HelmRecordRedactor {
  /** A number for each distinct manifest, by its hash. The hash itself would let a reader test guesses at a password. */
  private readonly variants = new Map<string, number>();

  constructor(private readonly redactor: Redactor) {}

  /** The new value of `data.release`, or undefined if the record cannot be decoded. */
  redact(record: Resource): string | undefined {
    const revision = readRevision(record);
    const contents = revision.contents();
    const payload = revision.payload();
    if (!contents || !payload) return undefined;
    const { first_deployed, last_deployed, deleted, description, status } = getRecord(payload.info);
    const path = ['data', 'release', 'config'];
    const documents = contents.documents.map((document) => `---\n${this.redactManifest(record, document)}\n`);
    const release = {
      name: revision.release,
      namespace: payload.namespace,
      version: revision.number,
      info: this.redactPart(record, { first_deployed, last_deployed, deleted, description, status }),
      chart: { metadata: this.redactPart(record, getField(payload, 'chart', 'metadata') ?? {}) },
      config: this.redactor.redact(record, getRecord(payload.config), { path, sensitivity: 'values' }),
      manifest: `# Redacted manifest ${this.variantOf(getString(payload, 'manifest') ?? '')}\n${documents.join('')}`,
      hooks: contents.hooks.map(({ manifest, events, deletePolicies }) => ({
        manifest: this.redactManifest(record, manifest),
        events,
        delete_policies: deletePolicies,
      })),
    };
    const packed = gzipSync(JSON.stringify(release)).toString('base64');
    return record.type === 'Secret' ? Buffer.from(packed).toString('base64') : packed;
  }

  private redactManifest(record: Resource, manifest: Json): string {
    return JSON.stringify(this.redactPart(record, manifest, 'applied'));
  }

  /** The part is redacted as an object of its own kind, and not as the Secret that holds it. */
  private redactPart(record: Resource, body: Json, sensitivity?: 'applied'): JsonObject {
    const kind = { group: groupOf(getString(body, 'apiVersion')), kind: getString(body, 'kind') ?? '' };
    const object = { ...record, ...kind, type: typeOf(kind), body: getRecord(body) };
    return this.redactor.redact(object, body, { sensitivity });
  }

  /** Manifests that differed still differ afterwards, because Krateo's pause depends on that. */
  private variantOf(manifest: string): number {
    const hash = sha256(manifest);
    const variant = this.variants.get(hash) ?? this.variants.size + 1;
    this.variants.set(hash, variant);
    return variant;
  }
}
