import type { Rule } from '../../../graph/rule.js';
import { getList, getRecord, getString } from '../../../model/json.js';
import { listPackages } from '../packages.js';

export const kudoUnknownStrategy: Rule = {
  id: 'kudo-unknown-strategy',
  severity: 'warning',
  summary: 'A plan or phase runs in parallel without saying so',
  description:
    'Only the exact word `serial` makes KUDO wait. A misspelt or missing strategy starts everything at once, and nothing says so.',
  remedy: 'Write `strategy: serial` or `strategy: parallel`.',
  *check({ index }) {
    for (const pkg of listPackages(index)) {
      for (const [name, plan] of Object.entries(getRecord(pkg.spec, 'plans'))) {
        const phases = getList(plan, 'phases').map((phase, position) => ({
          body: phase,
          path: ['plans', name, 'phases', position],
          parts: 'steps',
          title: `phase ${getString(phase, 'name') ?? position + 1} of plan ${name}`,
        }));
        for (const { body, path, parts, title } of [
          { body: plan, path: ['plans', name], parts: 'phases', title: `plan ${name}` },
          ...phases,
        ]) {
          const strategy = getString(body, 'strategy');
          if (strategy === 'serial' || strategy === 'parallel') continue;
          if (strategy === undefined && (getList(body, parts).length < 2 || pkg.object?.live)) continue;
          const has = strategy === undefined ? 'no strategy' : `the unknown strategy "${strategy}"`;
          yield {
            ...pkg.place(...path, 'strategy'),
            message: `${title} has ${has}, so its ${parts} run in parallel`,
          };
        }
      }
    }
  },
};
