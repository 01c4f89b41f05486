// The top of each page in docs/rules repeats the rule's own metadata, so it is generated. The rest is written by hand.
import { existsSync, readFileSync } from 'node:fs';

const END = '<!-- The text above is made by `npm run generate`, from the source of the rule. -->';
const TEMPLATE = [
  '## Reported',
  '```yaml\n# The smallest input that the rule reports.\n```',
  '## Not reported',
  '```yaml\n# An input that looks alike, and that the rule must pass.\n```',
].join('\n\n');

/** Returns the path of each rule's page, and its text with the top brought up to date. */
export function rulePages(rules) {
  return rules.map(({ id, severity, summary, description, remedy }) => {
    const path = `docs/rules/${id}.md`;
    const isNew = !existsSync(path);
    if (isNew) console.error(`${path} is new. Put an example in each of its two sections: a test runs both.`);
    const written = isNew ? TEMPLATE : readFileSync(path, 'utf8').split(END).at(-1).trim();
    const top = [
      `# ${id}`,
      `${summary}. ${description}`,
      `**Default severity:** \`${severity}\``,
      `**Remedy:** ${remedy}`,
    ];
    return [path, [...top, END, written].join('\n\n')];
  });
}
