import { safe } from './text.js';

export function csvLine(cells: readonly (string | null | undefined)[]): string {
  return cells.map((value) => cell(value ?? '')).join(',');
}

/** A spreadsheet runs a cell that starts like a formula, and may split one at a semicolon. */
function cell(value: string): string {
  const inert = safe(value).replace(/(^|;)(?=\s*[=+\-@\uff1d\uff0b\uff0d\uff20])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
