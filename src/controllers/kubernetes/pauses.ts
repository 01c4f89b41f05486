import { proof } from '../../model/evidence.js';
import { pause, type Pause } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import { getBoolean } from '../../model/json.js';
import { kubectlTarget } from '../../model/words.js';

const SWITCHES = new Map([
  ['Deployment.apps', { field: 'paused', effect: 'Changes to its Pod template are not rolled out.' }],
  ['CronJob.batch', { field: 'suspend', effect: 'It starts no Jobs.' }],
  ['Job.batch', { field: 'suspend', effect: 'It runs no Pods.' }],
]);

export function pausesOf(object: Resource): Pause[] {
  const { field, effect } = SWITCHES.get(object.type) ?? {};
  if (field === undefined || effect === undefined || getBoolean(object.body, 'spec', field) !== true) return [];
  return [
    pause({
      object,
      system: 'kubernetes',
      state: 'active',
      summary: field === 'paused' ? 'is paused' : 'is suspended',
      effect,
      remedy: {
        text: 'Resume it:',
        command: `kubectl patch ${kubectlTarget(object)} --type merge -p '{"spec":{"${field}":false}}'`,
      },
      proof: proof(object, ['spec', field], 'is true'),
    }),
  ];
}
