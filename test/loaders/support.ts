import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Header } from 'tar/header';
import { Pax } from 'tar/pax';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { load, type LoadOptions } from '../../src/loaders/load.js';
import type { Snapshot } from '../../src/model/snapshot.js';

export const SHARED = resolve(import.meta.dirname, '../../../shared');
export const hasShared = existsSync(join(SHARED, 'captures'));

export type Files = Record<string, string | Uint8Array>;

/** A folder that lasts for one test. */
export function folder(files: Files): string {
  const root = mkdtempSync(join(tmpdir(), 'ownergraph-')).replaceAll('\\', '/');
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

export function tar(files: Files): Buffer {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const body = Buffer.from(content);
    const header = new Header({ path, type: 'File', size: body.length, mode: 0o644 });
    const block = Buffer.alloc(512);
    const long = header.encode(block) ? [new Pax({ path }).encode()] : [];
    return [...long, block, body, Buffer.alloc(-body.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

/** Reads bytes as standard input. */
export function pipe(bytes: string | Uint8Array, options: LoadOptions = {}): Promise<Snapshot> {
  async function* stdin() {
    yield Buffer.from(bytes);
  }
  return load(['-'], { stdin: stdin(), ...options });
}

export const ids = ({ objects }: Snapshot) => objects.map(({ id }) => id);

export const told = ({ diagnostics }: Snapshot, root = '') =>
  diagnostics.map(({ severity, file, line, message }) =>
    `${severity} ${file}:${line} ${message}`.replaceAll(`${root}/`, root === '' ? '/' : ''),
  );

export const errors = (snapshot: Snapshot, root = '') =>
  told(snapshot, root).filter((line) => line.startsWith('error'));

/** Keys in order and dashes at their parent's column, as kubectl prints. */
export const yaml = (value: unknown) =>
  stringify(value, { indentSeq: false, sortMapEntries: true, version: '1.1', aliasDuplicateObjects: false });

export const json = (value: unknown) => `${JSON.stringify(value, null, 4)}\n`;

/** An object as a server returns it, from its id's parts: `live('apps/v1', 'Deployment', 'shop/web')`. */
export function live(apiVersion: string, kind: string, place: string, metadata: object = {}) {
  const [name, namespace] = place.split('/').reverse();
  return { apiVersion, kind, metadata: { name, namespace, uid: `uid-${kind}-${place}`, ...metadata } };
}

export const list = (items: unknown[] | null, kind = 'List', apiVersion = 'v1') => ({
  apiVersion,
  items,
  kind,
  metadata: { resourceVersion: '' },
});

export const untyped = ({ metadata }: { metadata: object }) => ({ metadata });

export const manifest = (name: string) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n`;

/** YAML whose aliases expand tenfold at each level. */
export const aliases = (levels: number) =>
  Array.from(
    { length: levels },
    (_, n) =>
      `l${n}: &l${n} [${Array(10)
        .fill(n === 0 ? 'x' : `*l${n - 1}`)
        .join()}]\n`,
  ).join('');
