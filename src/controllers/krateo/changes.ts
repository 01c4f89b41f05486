import type { Consequence, Update } from '../../graph/change-facts.js';
import { caveat } from '../../graph/deletion-facts.js';
import { getString } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { changesField } from '../shared/applying.js';
import { RELEASE_NAME } from './names.js';

export function predictDefinitionUpdate(edit: Update): Consequence[] {
  return [...findDroppedChartFields(edit), ...noteUnrenderedChart(edit)];
}

export function predictCompositionUpdate(edit: Update): Consequence[] {
  return [...findRenamedRelease(edit), ...noteUnrenderedChart(edit)];
}

function noteUnrenderedChart(edit: Update): Consequence[] {
  if (!edit.live || !changesField(edit, ['spec'])) return [];
  return [caveat(`The chart of ${nameOf(edit.after)} is not rendered, so which objects it drops is not known.`)];
}

function findDroppedChartFields({ before, after }: Update): Consequence[] {
  return ['version', 'repo']
    .filter((key) => getString(before?.body, 'spec', 'chart', key) && !getString(after.body, 'spec', 'chart', key))
    .map((key) => ({
      is: 'refused',
      path: ['spec', 'chart', key],
      message: `spec.chart.${key} cannot be removed once it is set`,
    }));
}

function findRenamedRelease({ before, after, live }: Update): Consequence[] {
  const [was, is] = [(live ?? before)?.labels[RELEASE_NAME], after.labels[RELEASE_NAME]];
  if (was === undefined || is === undefined || was === is) return [];
  const message = `a new ${RELEASE_NAME} does not rename the release: Krateo tries to install another and abandons ${was}`;
  return [{ is: 'ineffective', path: ['metadata', 'labels', RELEASE_NAME], message, remedy: `Set it back to ${was}.` }];
}
