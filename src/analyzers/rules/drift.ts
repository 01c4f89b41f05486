import type { Rule } from '../../graph/rule.js';
import { hasWriters } from '../../model/managed-fields.js';
import { listed, nameOf } from '../../model/words.js';
import { appliedTo, driftOf } from '../history/drift.js';

export const drift: Rule = {
  id: 'drift',
  severity: 'note',
  summary: 'An object differs from what its owner last applied',
  description:
    'The capture has no managedFields for it, so the writer is unknown: it may be a person, an autoscaler or a webhook. With managedFields, manual-edit reports what people did.',
  remedy: 'Run explain on it to see the values, and capture again with --show-managed-fields to see who set them.',
  *check(graph) {
    for (const object of graph.index.objects) {
      if (hasWriters(object) || !graph.ownerOf(object) || !appliedTo(object, graph)) continue;
      const { fields, record } = driftOf(object, graph);
      const [first] = fields;
      if (!first) continue;
      const names = fields.map(({ field }) => field);
      const message = `${nameOf(object)} differs from ${record ?? 'what was applied'} in ${listed(names, 2)}.`;
      yield { object, source: { file: object.source.file, line: first.line }, message };
    }
  },
};
