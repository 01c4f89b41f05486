import type { Restore, RestoreStep } from '../../analyzers/restore/answer.js';
import { stepsIn } from '../../model/remedy.js';
import { counted, listed, named, shellWord } from '../../model/words.js';
import { describeBackups } from '../postmortem/words.js';
import { advice, command, paint, wrap, type Screen } from '../text.js';

const MOST_STEPS = 30;

export function* restoreText({ script, steps, elsewhere, lost, notes }: Restore, screen: Screen): Iterable<string> {
  const heading = (text: string): string[] => ['', paint(screen, 'bold', text)];
  const verdict = `Wrote ${script} and ${counted(steps.length, 'manifest')}. Nothing was run.`;
  yield* wrap(screen, paint(screen, 'bold', verdict));

  if (lost.length > 0) yield* heading('No manifest brings back:');
  for (const each of lost)
    yield* wrap(screen, `${each.what}, because ${each.because}. ${describeBackups(each)}`, '  - ');

  if (steps.length > 0) yield* heading('The script, in order:');
  for (const [position, step] of steps.slice(0, MOST_STEPS).entries())
    yield* wrap(screen, describeStep(step), `${String(position + 1).padStart(3)}. `);
  if (steps.length > MOST_STEPS) yield `     and ${steps.length - MOST_STEPS} more`;

  for (const each of elsewhere) {
    yield* [
      '',
      ...wrap(
        screen,
        `${steps.length > 0 ? 'After the script, this is left' : 'Left'} to ${named(each.id)}: ${listed(each.objects.map(named))}.`,
      ),
    ];
    yield* advice(screen, stepsIn(each), '  ');
  }
  const incomplete = steps.filter((step) => step.incomplete).map(({ file }) => file);
  const hidden = `Values are left out of ${listed(incomplete)}, and the script stops there. Fill them in, or run restore again with --include-secrets.`;
  for (const note of [...(incomplete.length > 0 ? [hidden] : []), ...notes]) yield* ['', ...wrap(screen, note)];
  if (steps.length > 0)
    yield* ['', 'Read the script, then run it:', ...command(screen, `sh ${shellWord(script)}`, '  ')];
}

function describeStep({ stage, id, from = '' }: RestoreStep): string {
  if (stage === 'claim') return `Reserve ${named(from)}, and bind ${named(id)} to it`;
  if (stage === 'snapshot') return `Fill ${named(id)} from ${named(from)}`;
  if (stage === 'external') return `Create ${named(id)}, which adopts ${from}`;
  return stage === 'empty' ? `Create ${named(id)} EMPTY, but only with --allow-empty` : `Create ${named(id)}`;
}
