import { KUBERNETES, type KindSupport } from '../../graph/controller.js';
import { pause } from '../../graph/facts.js';
import { proof } from '../../model/evidence.js';
import { getBoolean } from '../../model/json.js';
import { kubectlTarget } from '../../model/words.js';

export const PAUSES: readonly KindSupport[] = [
  pausedBy('Deployment.apps', 'paused', 'Changes to its Pod template are not rolled out.'),
  pausedBy('CronJob.batch', 'suspend', 'It starts no Jobs.'),
  pausedBy('Job.batch', 'suspend', 'It runs no Pods.'),
];

function pausedBy(match: string, field: 'paused' | 'suspend', effect: string): KindSupport {
  return {
    match,
    facts(object) {
      if (getBoolean(object.body, 'spec', field) !== true) return [];
      return [
        pause({
          object,
          system: KUBERNETES,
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
    },
  };
}
