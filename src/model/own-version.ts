import manifest from '../../package.json' with { type: 'json' };

export function ownVersion(): string {
  return manifest.version;
}
