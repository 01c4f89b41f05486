// The layout of an answer about several clusters: each cluster's own answer under its name, and a summary table.
import { code, escaped, table } from './markdown.js';
import { boxedTable } from './table.js';
import { paint, type Screen } from './text.js';

export interface ClusterPart {
  readonly name: string;
  /** The cells of its row in the summary. */
  readonly summary: readonly string[];
}

export function summaryText(header: readonly string[], clusters: readonly ClusterPart[], screen: Screen): string[] {
  const rows = clusters.map(({ name, summary }) => [name, ...summary]);
  return boxedTable(screen, ['Cluster', ...header], rows);
}

export function summaryMarkdown(header: readonly string[], clusters: readonly ClusterPart[]): string[] {
  return table(
    ['Cluster', ...header],
    clusters.map(({ name, summary }) => [code(name), ...summary.map(escaped)]),
  );
}

export function headingText(name: string, screen: Screen): string[] {
  return ['', paint(screen, 'bold', `== Cluster ${name}`), ''];
}

export function headingMarkdown(name: string): string[] {
  return ['', `### ${code(name)}`, ''];
}
