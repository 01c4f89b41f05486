/** One thing to do. The command is apart from the text, so that each format can show it as code. */
export interface RemedyStep {
  /** A whole sentence, or one that ends in a colon and leads to the command. */
  readonly text: string;
  /** A shell command whose arguments are already quoted. */
  readonly command?: string;
}

/** What to do about something: a sentence, a step with a command, or several steps in order. */
export type Remedy = string | RemedyStep | readonly RemedyStep[];

/** A remedy as answers carry it. */
export interface Advice {
  /** What to do, with one step on each line. */
  remedy: string;
  /** The same steps with their commands as separate fields. Absent when no step has a command. */
  remedySteps?: RemedyStep[];
}

export function stepsOf(remedy: Remedy): RemedyStep[] {
  return typeof remedy === 'string' ? remedy.split('\n').map((text) => ({ text })) : [remedy].flat();
}

export function toAdvice(remedy: Remedy): Advice {
  if (typeof remedy === 'string') return { remedy };
  const steps = stepsOf(remedy);
  const text = steps
    .map((step) => (step.command === undefined ? step.text : `${step.text} ${step.command}`))
    .join('\n');
  return steps.some(({ command }) => command !== undefined) ? { remedy: text, remedySteps: steps } : { remedy: text };
}

/** The steps of an answer, or of several, without repeats. */
export function stepsIn(answers: Partial<Advice> | readonly Partial<Advice>[]): RemedyStep[] {
  const distinct = new Map([answers].flat().map((answer) => [answer.remedy, answer]));
  return [...distinct.values()].flatMap(
    ({ remedy, remedySteps }) => remedySteps ?? (remedy === undefined ? [] : stepsOf(remedy)),
  );
}
