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

/** An event, with what sorting, filtering and folding need to know about it. */
export interface TimelineEntry {
  readonly event: TimelineEvent;
  /** Absent for the routine work of controllers. */
  readonly category?: TimelineCategory;
  /** Entries with the same key say the same thing, perhaps of different objects. */
  readonly burstKey?: string;
  /** The exact time in milliseconds, where an audit log gives it. */
  readonly instant?: number;
}
