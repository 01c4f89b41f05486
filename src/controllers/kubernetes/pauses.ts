import { KUBERNETES, type KindSupport } from '../../graph/controller.js';
import { proof } from '../../model/evidence.js';
import { getBoolean } from '../../model/json.js';
import { activePause } from '../shared/pause-switch.js';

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
      const summary = field === 'paused' ? 'is paused' : 'is suspended';
      return [activePause(proof(object, ['spec', field], 'is true'), KUBERNETES, summary, effect)];
    },
  };
}
