import type { OriginDetail } from '../analyzers/objects/details.js';
import type { Level, Place, Trace, TracedDependency } from '../analyzers/ownership/trace.js';
import { named } from '../model/words.js';
import { credentialInWords, dependencyInWords } from './explain.js';
import { command, paint, place, verdict, wrap, stateInWords, type Screen } from './text.js';

const TYPES: Record<OriginDetail['type'], string> = {
  git: 'Git',
  oci: 'OCI',
  bucket: 'bucket',
  chart: 'chart',
  package: 'package',
  other: '',
};

export function originInWords({ type, url, path, chart, ref, revision }: OriginDetail): string {
  const what = [TYPES[type], chart, url && `${chart ? 'from ' : ''}${url}`].filter(Boolean).join(' ');
  return [what, path && `${what ? 'path ' : ''}${path}`, ref && `ref ${ref}`, revision && `revision ${revision}`]
    .filter(Boolean)
    .join(', ');
}

export function traceText({ levels, changeAt, capture }: Trace, screen: Screen): string[] {
  const ending = capture
    ? ['', 'The chain ends at an object that was not captured. To get it:', ...command(screen, capture, '  ')]
    : [];
  return [
    ...levels.flatMap((level) => levelText(level, screen)),
    ...(changeAt.length > 0 ? ['', paint(screen, 'bold', 'Where to change it')] : []),
    ...changeAt.flatMap((each) => wrap(screen, placeInWords(each), '  - ')),
    ...ending,
  ];
}

function levelText(
  { id, state, role, health, paused, owner, dependencies, credentials, origins }: Level,
  screen: Screen,
): string[] {
  const margin = owner ? '│  ' : '   ';
  const marks = [
    role,
    stateInWords(screen, state),
    health === 'unknown' ? '' : verdict(screen, health),
    paused && verdict(screen, 'paused'),
  ].filter(Boolean);
  const [evidence] = owner?.evidence ?? [];
  // Credentials get a line of their own, with their state.
  const withoutSecrets = (all: readonly TracedDependency[]): TracedDependency[] =>
    all
      .filter((each) => !credentials.some(({ secret }) => secret === each.id))
      .map((each) => ({ ...each, dependencies: withoutSecrets(each.dependencies) }));
  const link =
    owner &&
    `owned through ${[owner.system, owner.as, owner.lapsed].filter(Boolean).join(', ')}${evidence ? `: ${evidence.field} (${place(evidence)})` : ''}`;
  return [
    ...wrap(
      screen,
      `${paint(screen, 'bold', named(id))}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`,
      '',
      margin,
    ),
    ...dependencyText(withoutSecrets(dependencies), margin, screen),
    ...credentials.flatMap((each) =>
      wrap(screen, `credentials: ${credentialInWords(each, screen)}`, margin, `${margin}  `),
    ),
    ...origins.flatMap((origin) => wrap(screen, `deploys from: ${originInWords(origin)}`, margin, `${margin}  `)),
    ...(link ? wrap(screen, link, '▼  ').map((line) => paint(screen, 'dim', line)) : []),
  ];
}

function dependencyText(dependencies: readonly TracedDependency[], margin: string, screen: Screen): string[] {
  return dependencies.flatMap((dependency) => [
    ...wrap(screen, dependencyInWords(dependency, screen), margin, `${margin}    `),
    ...dependencyText(dependency.dependencies, `${margin}  `, screen),
  ]);
}

function placeInWords({ what, id, origins, source, absent, paused }: Place): string {
  const subject = `${named(id)}${what === 'definition' ? ', the template,' : ''}`;
  const file = source ? ` (${place(source)})` : '';
  const wait = paused === undefined ? '' : ` A change there waits while ${named(paused)} is paused.`;
  if (origins.length > 0) return `${subject} comes from ${origins.map(originInWords).join(' and ')}${file}.${wait}`;
  if (source) return `${subject} is declared at ${place(source)}.`;
  if (absent) return `${subject} comes from ${named(absent.id)}, which is ${absent.state.replace('-', ' ')}.`;
  return `${subject} has no deployer in the input. Change it in the cluster, or wherever it was applied from.`;
}
