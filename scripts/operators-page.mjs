// Writes docs/operators.md: what each built-in definition knows, and the reference of the format.
const list = (value) => [value ?? []].flat();
const code = (text) => `\`${text}\``;
const cell = (text) => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
const shortKind = (type) => {
  if (type.includes('{')) return 'the object that its labels name';
  return type.startsWith('*') ? code(type) : type.split('.')[0];
};
const unique = (items) => [...new Set(items)];

function describeCheck(check) {
  if (check.all) return check.all.map(describeCheck).join(' and ');
  if (check.condition) return code(`${check.condition}=${list(check.status ?? 'True').join('/')}`);
  if (check.finalizer) return `it has the finalizer ${code(check.finalizer)}`;
  if (check.count)
    return `the number of ${describeSelectors(check.count)} is ${check.notEquals === undefined ? '' : 'not '}${check.equals ?? check.notEquals}`;
  const name = check.setting ?? check.field ?? check.annotation ?? check.label ?? check.flag ?? check.env;
  const subject = name
    .split('|')
    .map((path) => code(path.trim()))
    .join(' or ');
  const place = check.in ? ` of its ${check.in === 'namespace' ? 'Namespace' : shortKind(check.in.kind)}` : '';
  const values = list(check.equals ?? check.notEquals)
    .map(code)
    .join(' or ');
  if (check.notEquals === '*') return `${subject}${place} is not set`;
  return `${subject}${place} is ${check.notEquals === undefined ? '' : 'not '}${values || 'set'}`;
}

function describeConditions({ when, unless }) {
  const only = when ? ` if ${list(when).map(describeCheck).join(' and ')}` : '';
  return unless ? `${only}, unless ${list(unless).map(describeCheck).join(' or ')}` : only;
}

function describeSelectors(selectors) {
  const describe = (selector) =>
    (selector.kind ? list(selector.kind).map(shortKind).join(', ') : `what ${code(selector.ref)} names`) +
    (selector.where ? ` where ${list(selector.where).map(describeCheck).join(' and ')}` : '') +
    describeConditions(selector);
  return unique(list(selectors).map(describe)).join('; ');
}

function describeEdit(edit) {
  const { field, deletes, destroys } = edit;
  const outcome = destroys ? `**destroys** ${nameLoss(destroys)}` : `deletes ${describeSelectors(deletes)}`;
  return `Taking a value out of ${describeCheck({ field }).replace(/ is set$/, '')} ${outcome}${describeConditions(edit)}`;
}

const nameLoss = ({ what }) => what.replace(/ (of .*|that \w+ )?\{.*/, '');

function describeRule(rule) {
  const { owner, destroys } = rule;
  const sentences = [
    owner &&
      `Its owner is the ${owner.kind.includes('{') ? 'object' : shortKind(owner.kind)} that ${code(owner.name)} names`,
    rule.owns && `Owns ${describeSelectors(rule.owns)}`,
    rule.recreates && `Recreates ${describeSelectors(rule.recreates)}`,
    rule.shares && `Shares ${list(rule.shares).map(({ name }) => code(name))} with others in its namespace`,
    rule.needs &&
      `Needs its ${list(rule.needs)
        .map(({ role }) => role)
        .join(' and its ')}`,
    rule.health && 'Has its own health rules',
    rule.pauses && `Is paused if ${list(rule.pauses).map(describeCheck).join(' or ')}`,
    rule.finalizer && `Has the finalizer ${list(rule.finalizer).map(code).join(' or ')}`,
    rule.waitsFor && `Its deletion waits for ${describeSelectors(rule.waitsFor)}`,
    rule.hangsWhen && `Its deletion hangs if ${list(rule.hangsWhen).map(describeCheck).join(', or if ')}`,
    rule.refusedWhen && `Its deletion is refused if ${list(rule.refusedWhen).map(describeCheck).join(', or if ')}`,
    rule.goesWith && `Is deleted with ${describeSelectors(rule.goesWith)}`,
    rule.overwrites && `Overwrites an existing ${describeSelectors(rule.overwrites)}`,
    rule.controls && 'Is a rival of another that controls the same resource',
    ...list(rule.onEdit).map(describeEdit),
    rule.deletes && `Deletes ${describeSelectors(rule.deletes)}`,
    destroys &&
      `**${destroys.uncertain === 'always' ? 'May destroy' : 'Destroys'}** ${nameLoss(destroys)}${describeConditions(destroys)}`,
  ];
  return sentences.flatMap((sentence) => (sentence ? `${sentence}.` : [])).join(' ');
}

function describeSetting([name, { from, default: fallback }]) {
  const places = from.map((source) => describeCheck(source).replace(/ is set$/, ''));
  const otherwise = fallback === undefined ? '' : ` The default is ${code(fallback)}.`;
  return `- The setting ${code(name)} is read from ${places.join(', then ')}.${otherwise}`;
}

function section({ name, settings = {}, finalizers, notes = [], resources = [] }) {
  const rows = resources
    .map((rule) => [list(rule.match).map(shortKind).join(', ') + describeConditions(rule), describeRule(rule)])
    .filter(([, known]) => known !== '');
  const remarks = [
    ...Object.entries(settings).map(describeSetting),
    ...(finalizers ? [`- Finalizers that delete nothing else: ${finalizers.map(code).join(', ')}.`] : []),
    ...notes.map((note) => `- ${note}`),
  ];
  return [`### ${name}`, table(['Kinds', 'What is known'], rows), remarks.join('\n')].filter(Boolean).join('\n\n');
}

function summaryRow({ name, title, source, seenRunning }) {
  const links = source.map(({ url, version }) => `[${url.split('/').at(-1)} ${version}](${url}/tree/${version})`);
  return [`[${name}](#${name})`, title, links.join(', '), seenRunning ?? 'Only read'];
}

function reference(schema) {
  const types = { OperatorDefinition: schema, ...schema.definitions };
  // These extend another type, whose keys are listed there.
  const bases = {
    Check: 'ValueSource',
    HealthRule: 'Check',
    PauseRule: 'Check',
    HoldRule: 'Check',
    WaitRule: 'Selector',
    DeleteRule: 'Selector',
    NeedRule: 'Selector',
    RecreateRule: 'Selector',
  };
  const typeNames = (value) =>
    unique([...JSON.stringify(value).matchAll(/#\/definitions\/(\w+)/g)].map(([, name]) => name));
  const link = (name) => `[${name}](#${name.toLowerCase()})`;
  const isListed = (name) => types[name].properties && name !== 'Upstream';
  return Object.keys(types)
    .filter(isListed)
    .map((name) => {
      const { description, properties, required = [] } = types[name];
      const rows = Object.entries(properties)
        .filter(([key]) => !types[bases[name]]?.properties[key])
        .map(([key, value]) => [
          code(key) + (required.includes(key) ? ' (required)' : ''),
          [
            value.description,
            ...typeNames(value)
              .filter(isListed)
              .map((type) => `See ${link(type)}.`),
          ].join(' '),
        ]);
      const base = bases[name] ? ` It has every key of ${link(bases[name])}.` : '';
      return [`### ${name}`, description.replace(/\s+/g, ' ') + base, table(['Key', 'Meaning'], rows)].join('\n\n');
    });
}

export function operatorsPage(definitions, schema) {
  const parts = [
    '# Operators',
    '<!-- Made by `npm run generate`. Edit the files in operators/ instead. -->',
    'Each of these operators is described by a YAML file in [operators/](../operators). `ownergraph operators` lists the definitions in effect, and you can [add or replace one](custom-operators.md). [Fleet](systems/fleet.md) needs more logic than a definition can hold, and has its own page.',
    '"Only read" means that the facts come from the source code at that version, and were not checked against a running controller. A version under "Seen running" means that the definition was scored on deletions that were recorded against that controller. The kinds and switches that those did not use, and what an edit destroys, were still only read.',
    table(['Name', 'Operator', 'Source that was read', 'Seen running'], definitions.map(summaryRow)),
    '## What is known',
    ...definitions.map(section),
    '## The format',
    'This is version 1, and [its schema](../schemas/operator.schema.json) is published. The [guide](custom-operators.md#paths-placeholders-and-patterns) explains paths, placeholders and patterns. Wherever a key takes checks, selectors or kinds, it takes one or a list.',
    ...reference(schema),
  ];
  return `${parts.join('\n\n')}\n`;
}
