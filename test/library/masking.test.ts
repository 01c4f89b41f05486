import fc from 'fast-check';
import { expect, it } from 'vitest';
import { open } from '../../src/index.js';
import { folderWith } from '../support/cli.js';
import { leaksIn, plantedBundle, plants } from '../support/planted-secrets.js';

it('leaves no planted secret in any answer of the library about any object', () =>
  fc.assert(
    fc.asyncProperty(plants, async (planted) => {
      const files = await plantedBundle(planted);
      expect(leaksIn(Object.values(files).join(), planted)).toHaveLength(planted.length);
      const input = await open(folderWith(files));
      const answers: object[] = [input.map(), input.doctor(), input.check(), input.timeline(), input.tree()];
      for (const { id, derived } of input.graph.index.objects) {
        answers.push(input.explain(id), input.trace(id), input.blame(id), input.impact(id));
        if (!derived) answers.push(input.get(id, { showManagedFields: true }));
      }
      expect(leaksIn(JSON.stringify(answers), planted)).toEqual([]);
    }),
    { seed: 15, numRuns: 5, endOnFailure: true },
  ));
