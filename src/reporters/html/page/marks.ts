// An object's state in words. Each word has a sign of its own, so that colour is never the only cue.
import type { Row } from '../../../analyzers/report/catalog.js';
import { h, joined, type Content } from './dom.js';

export type Tone = 'good' | 'bad' | 'wary' | 'info' | 'faint';

const LOOKS: Readonly<Record<string, readonly [sign: string, tone: Tone] | undefined>> = {
  healthy: ['✓', 'good'],
  progressing: ['◔', 'wary'],
  degraded: ['✕', 'bad'],
  paused: ['‖', 'wary'],
  deleting: ['↓', 'wary'],
  contested: ['⚑', 'wary'],
  gone: ['∅', 'bad'],
  missing: ['∅', 'bad'],
  'not captured': ['?', 'faint'],
  'status not read': ['?', 'faint'],
  error: ['✕', 'bad'],
  warning: ['▲', 'wary'],
  note: ['•', 'info'],
  'manual edit': ['✎', 'wary'],
  deleted: ['−', 'bad'],
  recreated: ['↻', 'info'],
  stuck: ['■', 'wary'],
  refused: ['⊘', 'wary'],
  kept: ['✓', 'good'],
  'kept, but BREAKS': ['✕', 'bad'],
  'external loss': ['▲', 'bad'],
  'volume loss': ['▲', 'bad'],
};

export function signOf(word: string): string {
  return LOOKS[word]?.[0] ?? '';
}

export function toneOf(word: string): Tone {
  return LOOKS[word]?.[1] ?? 'faint';
}

/** Every word that `marksOf` gives. */
export const STATES = [
  'degraded',
  'progressing',
  'healthy',
  'deleting',
  'paused',
  'contested',
  'status not read',
  'gone',
  'not captured',
];

export function marksOf({ absent, health, deleting, paused, rivals, unread }: Row): string[] {
  return [
    absent?.replace('-', ' '),
    deleting && health !== 'degraded' ? undefined : health,
    deleting && 'deleting',
    paused && 'paused',
    rivals && 'contested',
    unread && 'status not read',
  ].filter((mark) => mark !== undefined);
}

export function badge(word: string): HTMLElement {
  return h('span', { class: `badge ${toneOf(word)}`, 'data-sign': signOf(word) || undefined }, word);
}

export function badges(row: Row): Content {
  return joined(marksOf(row).map(badge), ' ');
}
