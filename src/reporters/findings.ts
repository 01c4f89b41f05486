import { stepsIn } from '../model/remedy.js';
import { SEVERITIES, type Finding } from '../analyzers/check/findings.js';
import type { Verdict } from '../analyzers/check/policy.js';
import type { RuleInfo } from '../graph/rule.js';
import { counted, listed, named } from '../model/words.js';
import { code, escaped, table, withCommands, withinComment } from './markdown.js';
import { advice, columns, paint, place, verdict, wrap, type Screen } from './text.js';

export function tally({ findings, waived, known, elsewhere = 0 }: Verdict): string {
  const amounts = SEVERITIES.map((severity) => ({
    severity,
    amount: findings.filter((each) => each.severity === severity).length,
  }));
  const found = amounts.filter(({ amount }) => amount > 0).map(({ severity, amount }) => counted(amount, severity));
  const quiet = [
    waived.length > 0 && `${waived.length} waived`,
    known.length > 0 && `${known.length} in the baseline`,
    elsewhere > 0 && `${elsewhere} outside the namespace`,
  ].filter(Boolean);
  return `${found.length > 0 ? listed(found) : 'No findings'}${quiet.length > 0 ? ` (${quiet.join(', ')})` : ''}.`;
}

export function findingsText(answer: Verdict, screen: Screen): string[] {
  return [...answer.findings.flatMap((finding) => findingText(finding, screen)), ...wrap(screen, tally(answer))];
}

/** Ends with a blank line. */
export function findingText(
  { severity, rule, source, message, symptoms, related, remedy, remedySteps }: Finding,
  screen: Screen,
): string[] {
  const also = symptoms.slice(0, 3).map((symptom) => symptom.message);
  return [
    ...wrap(screen, `${verdict(screen, severity)} ${paint(screen, 'bold', rule)} ${place(source)}`, '', '  '),
    ...wrap(screen, message, '  '),
    ...[...also, ...(symptoms.length > 3 ? [`and ${symptoms.length - 3} more.`] : [])].flatMap((said) =>
      wrap(screen, said, '  Also: '),
    ),
    ...(related.length > 0
      ? wrap(screen, listed(related.map(named), 4), '  With: ').map((line) => paint(screen, 'dim', line))
      : []),
    ...advice(screen, stepsIn({ remedy, remedySteps }), '  Fix:  '),
    '',
  ];
}

export function findingsMarkdown(answer: Verdict): string[] {
  return withinComment([`**ownergraph: ${tally(answer)}**`, ...findingsTable(answer.findings)]);
}

/** Starts with a blank line, unless it is empty. */
export function findingsTable(findings: readonly Finding[]): string[] {
  const rows = findings.map(({ severity, rule, source, message, remedy, remedySteps }) => [
    severity,
    code(rule),
    code(place(source)),
    escaped(message),
    withCommands(stepsIn({ remedy, remedySteps })),
  ]);
  return rows.length === 0 ? [] : ['', ...table(['Severity', 'Rule', 'Where', 'Finding', 'Fix'], rows)];
}

export function rulesText(rules: readonly RuleInfo[], screen: Screen): string[] {
  const [only, other] = rules;
  if (!only || other)
    return columns(
      screen,
      rules.map(({ id, severity, summary }) => [id, verdict(screen, severity), summary]),
      '',
      ['RULE', 'SEVERITY', 'FINDS'],
    );
  const { id, severity, summary, description, remedy } = only;
  return [
    `${paint(screen, 'bold', id)} (${verdict(screen, severity)})`,
    ...wrap(screen, `${summary}. ${description}`, '  '),
    ...advice(screen, stepsIn({ remedy }), '  Fix: '),
  ];
}

export function rulesMarkdown(rules: readonly RuleInfo[]): string[] {
  return table(
    ['Rule', 'Severity', 'Finds'],
    rules.map(({ id, severity, summary }) => [`[${id}](rules/${id}.md)`, severity, escaped(summary)]),
  );
}
