import type * as Crypto from 'node:crypto';
import { onDemand } from './packages.js';

const crypto = onDemand<typeof Crypto>('node:crypto');

export function sha256(data: string | Uint8Array, encoding: 'hex' | 'base64' | 'base64url' = 'hex'): string {
  return crypto().createHash('sha256').update(data).digest(encoding);
}
