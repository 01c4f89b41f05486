// Turns a value that the API server stored in etcd into the object that kubectl would print.
import { getField, getList, getRecord, getString, isRecord, type Json, type JsonObject } from '../../model/json.js';
import { typeOfStoredKind } from '../../model/kubernetes-types.js';
import { refuseDepth, Unreadable, type Limits } from '../limits.js';
import { ProtobufReader } from './protobuf.js';

const PROTOBUF = 'k8s\0';
const ENCRYPTED = 'k8s:enc:';
const CBOR = '\xd9\xd9\xf7';
const METADATA_ONLY = 'PartialObjectMetadata';

export type StoredValue =
  /** `isWhole` is false if only the metadata could be decoded. */
  | { readonly is: 'object'; readonly body: JsonObject; readonly isWhole: boolean }
  | { readonly is: 'encrypted' }
  /** Other programs keep data in the same etcd, such as k3s' bootstrap data. */
  | { readonly is: 'other' };

/** Throws `Unreadable` if the value is damaged. */
export function decodeValue(value: Buffer, limits: Limits): StoredValue {
  const start = value.toString('latin1', 0, ENCRYPTED.length);
  const parse = (text: string): Json => parseJson(text, limits);
  if (start === ENCRYPTED) return { is: 'encrypted' };
  if (start.startsWith(CBOR)) throw new Unreadable('unsupported-format', 'it is stored as CBOR, which is not read');
  if (start.startsWith('{')) return { is: 'object', body: asServed(getRecord(parse(value.toString()))), isWhole: true };
  if (!start.startsWith(PROTOBUF)) return { is: 'other' };
  const open = (bytes: number | Buffer | undefined): ProtobufReader =>
    new ProtobufReader(Buffer.isBuffer(bytes) ? bytes : Buffer.alloc(0), parse);
  // The envelope is a `runtime.Unknown`: https://kubernetes.io/docs/reference/using-api/api-concepts/#protobuf-encoding
  const [, typeMeta, raw] = open(value.subarray(PROTOBUF.length)).readPlainFields();
  const [, apiVersion = '', kind = ''] = Array.from(open(typeMeta).readPlainFields().slice(0, 3), (part) =>
    part?.toString(),
  );
  const type = typeOfStoredKind(apiVersion, kind);
  const body = open(raw).readMessage(type ?? METADATA_ONLY, { apiVersion, kind });
  return { is: 'object', body: asServed(body), isWhole: type !== undefined };
}

function parseJson(text: string, limits: Limits): Json {
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch {
    throw new Unreadable('damaged', 'its JSON is damaged');
  }
  if (isDeeperThan(value, limits.depth)) refuseDepth(limits);
  return value;
}

function isDeeperThan(value: Json | undefined, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

/** The server converts what it stored before it serves it. These are the conversions that change what an answer reads. */
function asServed(body: JsonObject): JsonObject {
  if (body.apiVersion === 'apiextensions.k8s.io/v1beta1')
    return { ...body, apiVersion: 'apiextensions.k8s.io/v1', spec: convertCrdSpec(getRecord(body, 'spec')) };
  if (body.apiVersion === 'apiregistration.k8s.io/v1beta1') return { ...body, apiVersion: 'apiregistration.k8s.io/v1' };
  if (body.kind === 'StatefulSet' && body.apiVersion === 'apps/v1') {
    for (const template of getList(body, 'spec', 'volumeClaimTemplates').filter(isRecord))
      Object.assign(template, { apiVersion: 'v1', kind: 'PersistentVolumeClaim' });
  }
  return body;
}

/**
 * CRDs are stored as v1beta1, which states once what all versions share.
 * https://github.com/kubernetes/apiextensions-apiserver/blob/v0.34.3/pkg/apis/apiextensions/v1/conversion.go
 */
function convertCrdSpec(stored: JsonObject): JsonObject {
  const { validation, subresources, additionalPrinterColumns, selectableFields, ...spec } = stored;
  const shared = { schema: validation, subresources, additionalPrinterColumns, selectableFields };
  const versions = getList(stored, 'versions').map((each) => {
    const version: JsonObject = { ...shared, ...getRecord(each) };
    const columns = getList(version, 'additionalPrinterColumns').map((column) => {
      const { JSONPath: jsonPath, ...rest } = getRecord(column);
      return { ...rest, jsonPath };
    });
    return withoutUnset({ ...version, additionalPrinterColumns: columns.length > 0 ? columns : undefined });
  });
  const clientConfig = getField(stored, 'conversion', 'webhookClientConfig');
  const conversionReviewVersions = getField(stored, 'conversion', 'conversionReviewVersions');
  const conversion = withoutUnset({
    strategy: getString(stored, 'conversion', 'strategy'),
    webhook: clientConfig === undefined ? undefined : withoutUnset({ clientConfig, conversionReviewVersions }),
  });
  const preserveUnknownFields = stored.preserveUnknownFields === true ? true : undefined;
  return withoutUnset({ ...spec, version: undefined, versions, conversion, preserveUnknownFields });
}

function withoutUnset(fields: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}
