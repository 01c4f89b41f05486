import * as crypto from 'node:crypto';

export function sha256(data: string | Uint8Array, encoding: 'hex' | 'base64' | 'base64url' = 'hex'): string {
  return crypto.hash('sha256', data, encoding);
}
