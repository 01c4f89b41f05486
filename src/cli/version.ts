import { onDemand } from '../model/packages.js';

const manifest = onDemand<{ version: string }>('ownergraph/package.json');

export function ownVersion(): string {
  return manifest().version;
}
