import { readShippedFile } from '../../model/shipped-files.js';

export function readAsset(name: 'page.js' | 'page.css'): string {
  return readShippedFile(`report/${name}`);
}
