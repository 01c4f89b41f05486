// The top of each page in docs/rules repeats the rule's own metadata, so it is generated. The rest is written by hand.
import { readFileSync } from 'node:fs';

const END = '<!-- The text above is made by `npm run generate`, from the source of the rule. -->';

/** Returns the path of each rule's page, and its text with the top brought up to date. */
export function rulePages(rules) {
  return rules.map(({ id, severity, summary, description, remedy }) => {
    const path = `docs/rules/${id}.md`;
    const written = readFileSync(path, 'utf8').split(END).at(-1).trim();
    const top = [
      `# ${id}`,
      `${summary}. ${description}`,
      `**Default severity:** \`${severity}\``,
      `**Remedy:** ${remedy}`,
    ];
    return [path, [...top, END, written].join('\n\n')];
  });
}
