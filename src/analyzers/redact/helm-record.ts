// A Helm release record with its values, templates and notes taken out. It still lists the release's objects and hooks.
import { gzipSync } from 'node:zlib';
import type { Resource } from '../../graph/resource.js';
import { parseDocuments } from '../../loaders/embedded.js';
import { sha256 } from '../../model/hash.js';
import { groupOf, typeOf } from '../../model/id.js';
import { getField, getList, getRecord, getString, isRecord, type Json, type JsonObject } from '../../model/json.js';
import type { Redactor } from './redactor.js';

export class HelmRecordRedactor {
  /** A number for each distinct manifest, by its hash. The hash itself would let a reader test guesses at a password. */
  private readonly variants = new Map<string, number>();

  constructor(private readonly redactor: Redactor) {}

  /** The new value of `data.release`. */
  redact(record: Resource, payload: JsonObject): string {
    // Without its type, the record is not a Secret, all of whose fields are concealed.
    const plain = { ...record, type: '', kind: '' };
    const keep = (value: Json | undefined): JsonObject => this.redactor.redact(plain, getRecord(value));
    const { first_deployed, last_deployed, deleted, description, status } = getRecord(payload.info);
    const config = getRecord(payload.config);
    const redacted = {
      name: payload.name,
      info: keep({ first_deployed, last_deployed, deleted, description, status }),
      chart: { metadata: keep(getField(payload, 'chart', 'metadata')) },
      config: this.redactor.redact(record, config, { path: ['data', 'release', 'config'], sensitivity: 'values' }),
      manifest: this.redactManifest(plain, getString(payload, 'manifest') ?? ''),
      hooks: getList(payload, 'hooks').map((hook) => ({
        ...keep({ ...getRecord(hook), manifest: undefined }),
        manifest: this.redactManifest(plain, getString(hook, 'manifest') ?? ''),
      })),
      version: payload.version,
      namespace: payload.namespace,
      apply_method: payload.apply_method,
    };
    const packed = gzipSync(JSON.stringify(redacted)).toString('base64');
    return record.type === 'Secret' ? Buffer.from(packed).toString('base64') : packed;
  }

  /** Manifests that differed still differ afterwards, because Krateo's pause depends on that. */
  private redactManifest(record: Resource, manifest: string): string {
    const hash = sha256(manifest);
    const variant = this.variants.get(hash) ?? this.variants.size + 1;
    this.variants.set(hash, variant);
    const documents = parseDocuments(manifest).flatMap(({ value }) => {
      if (!isRecord(value)) return [];
      const kind = { group: groupOf(getString(value, 'apiVersion')), kind: getString(value, 'kind') ?? '' };
      const member = { ...record, ...kind, type: typeOf(kind), body: value };
      return `---\n${JSON.stringify(this.redactor.redact(member, value, { sensitivity: 'applied' }))}\n`;
    });
    return `# Redacted manifest ${variant}\n${documents.join('')}`;
  }
}
