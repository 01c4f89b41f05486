import type { ChangeHooks, Consequence, Update } from '../../graph/change-hooks.js';
import { caveat } from '../../graph/deletion-facts.js';
import { text } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { changesField } from '../kubernetes/changes/applying.js';
import { DEFINITION, GROUP } from './names.js';

const RELEASE_NAME = 'krateo.io/release-name';

export const changes: ChangeHooks = {
  consequences(edit) {
    const { after, live } = edit;
    if (after.type !== DEFINITION && after.group !== GROUP) return [];
    const unrendered = live && changesField(edit, ['spec']);
    return [
      ...(after.type === DEFINITION ? droppedChartFields(edit) : renamedRelease(edit)),
      ...(unrendered ? [caveat(`The chart of ${nameOf(after)} is not rendered, so what it drops is not known.`)] : []),
    ];
  },
  stake({ type, group }) {
    if (type === DEFINITION) return 'every Composition of its chart';
    return group === GROUP ? 'what its chart installed' : undefined;
  },
};

function droppedChartFields({ before, after }: Update): Consequence[] {
  return ['version', 'repo']
    .filter((key) => text(before?.body, 'spec', 'chart', key) && !text(after.body, 'spec', 'chart', key))
    .map((key) => ({
      is: 'refused',
      path: ['spec', 'chart', key],
      message: `spec.chart.${key} cannot be removed once it is set`,
    }));
}

function renamedRelease({ before, after, live }: Update): Consequence[] {
  const [was, is] = [(live ?? before)?.labels[RELEASE_NAME], after.labels[RELEASE_NAME]];
  if (was === undefined || is === undefined || was === is) return [];
  const message = `a new ${RELEASE_NAME} does not rename the release: Krateo tries to install another and abandons ${was}`;
  return [{ is: 'ineffective', path: ['metadata', 'labels', RELEASE_NAME], message, remedy: `Set it back to ${was}.` }];
}
