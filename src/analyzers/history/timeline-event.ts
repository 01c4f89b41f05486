import type { HistoryEntry } from '../../graph/description.js';
import type { Source } from '../../model/object.js';

export interface TimelineEvent {
  time: string;
  object: string;
  type:
    'created' | 'write' | 'edit' | 'revision' | 'condition' | 'event' | 'warning' | 'deleted' | HistoryEntry['type'];
  what: string;
  /** Who sent the request, if an audit log says. */
  user?: string;
  /** How often it happened, when repeats are folded; `time` is then the first, and `until` the last. */
  count?: number;
  until?: string;
  /** With `only`, the other objects that had the same warning at about the same time. */
  others?: string[];
  source: Source;
}

/** `warnings`: Warning Events, crashes and failing conditions. `changes`: what people and deployers did. */
export type TimelineCategory = 'warnings' | 'changes';
