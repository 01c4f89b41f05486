import type { Consequence, Update } from '../../../graph/change-facts.js';
import { caveat } from '../../../graph/deletion-facts.js';
import { nameOf } from '../../../model/words.js';
import { changesField } from '../../shared/applying.js';

export function onResourceSetUpdate(edit: Update): Consequence[] {
  return edit.live && changesField(edit, ['spec'])
    ? [caveat(`The templates of ${nameOf(edit.after)} are not rendered, so what it drops is not known.`)]
    : [];
}
