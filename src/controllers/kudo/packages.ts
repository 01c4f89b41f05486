// Reads an OperatorVersion and an operator package on disk into one shape, so that each rule checks both.
import { posix } from 'node:path';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import type { Report } from '../../graph/rule.js';
import { parseDocuments, type ParsedDocument } from '../../loaders/embedded.js';
import { getField, isRecord, getList, getRecord, getString, getStrings } from '../../model/json.js';
import type { Json, JsonObject, Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import type { Attachment } from '../../model/snapshot.js';
import { parseTemplate, type Template } from '../../model/go-template.js';

export type Place = Pick<Report, 'object' | 'path' | 'source' | 'key'>;

export interface OperatorPackage {
  /** The OperatorVersion, or undefined for a package on disk. */
  readonly object: Resource | undefined;
  /** It is in the `v1alpha1` format, whose tasks are a map and have no kinds. */
  readonly legacy: boolean;
  /** Holds `plans` and `tasks`. */
  readonly spec: JsonObject;
  /** Absent when the file that declares them was not read. */
  readonly parameters: readonly Json[] | undefined;
  readonly templates: ReadonlyMap<string, string> | undefined;
  /** Where a field is written. The path starts with `plans`, `tasks` or `parameters`. */
  place(...path: Path): Place;
  placeInTemplate(name: string, line: number): Place;
}

export interface Task {
  readonly name: string;
  readonly kind: string | undefined;
  readonly spec: JsonObject;
  readonly path: Path;
  readonly specPath: Path;
}

export interface TaskUse {
  readonly name: string;
  readonly plan: string;
  readonly path: Path;
}

const GROUPS = ['kudo.dev', 'kudo.k8s.io'];

export function kudoObjects(kind: string, index: Index): Resource[] {
  return GROUPS.flatMap((group) => index.ofType(`${kind}.${group}`));
}

export const listPackages = memoized((index: Index): OperatorPackage[] => [
  ...['OperatorVersion', 'FrameworkVersion'].flatMap((kind) => kudoObjects(kind, index)).map(readOperatorVersion),
  ...index.snapshot.attachments.flatMap((attachment) => readPackage(attachment, index.snapshot.attachments) ?? []),
]);

export const readOperatorVersion = memoized((object: Resource): OperatorPackage => {
  const spec = getRecord(object.body, 'spec');
  const misplaced = spec.plans === undefined && isRecord(object.body.plans);
  const templates = Object.entries(getRecord(spec, 'templates'));
  return {
    object,
    legacy: object.apiVersion.endsWith('/v1alpha1'),
    spec: misplaced ? { ...spec, plans: object.body.plans } : spec,
    parameters: getList(spec, 'parameters'),
    templates: new Map(templates.map(([name, source]) => [name, typeof source === 'string' ? source : ''])),
    place: (...path) => ({ object, path: misplaced && path[0] === 'plans' ? path : ['spec', ...path] }),
    placeInTemplate: (name) => ({ object, path: ['spec', 'templates', name] }),
  };
});

function readPackage({ file, text: source }: Attachment, all: readonly Attachment[]): OperatorPackage | undefined {
  const [operator] = posix.basename(file) === 'operator.yaml' ? parseDocuments(source) : [];
  if (!operator || !isRecord(operator.value)) return undefined;
  if (!getString(operator.value, 'apiVersion')?.startsWith('kudo.dev/')) return undefined;
  const folder = file.slice(0, -'operator.yaml'.length);
  const paramsFile = all.find((each) => each.file === `${folder}params.yaml`);
  const [params] = parseDocuments(paramsFile?.text ?? '');
  const prefix = `${folder}templates/`;
  const templates = all.flatMap((each) =>
    each.file.startsWith(prefix) ? [[each.file.slice(prefix.length), each.text] as const] : [],
  );
  const lineIn = (document: ParsedDocument | undefined, path: Path): number => document?.locator.lineOf(path) ?? 1;
  return {
    object: undefined,
    legacy: !Array.isArray(operator.value.tasks) && isRecord(operator.value.tasks),
    spec: operator.value,
    parameters: paramsFile && !params?.error ? getList(params?.value, 'parameters') : undefined,
    templates: paramsFile || templates.length > 0 ? new Map(templates) : undefined,
    place: (...path) => ({
      object: null,
      source:
        path[0] === 'parameters'
          ? { file: `${folder}params.yaml`, line: lineIn(params, path) }
          : { file, line: lineIn(operator, path) },
    }),
    placeInTemplate: (name, line) => ({ object: null, source: { file: prefix + name, line } }),
  };
}

export const listTasks = memoized(({ spec }: OperatorPackage): Task[] => [
  ...getList(spec, 'tasks').map((task, position) => {
    const path = ['tasks', position];
    return {
      name: getString(task, 'name') ?? '',
      kind: getString(task, 'kind'),
      spec: getRecord(task, 'spec'),
      path,
      specPath: [...path, 'spec'],
    };
  }),
  ...Object.entries(getRecord(spec, 'tasks')).map(([name, task]) => {
    const path = ['tasks', name];
    return { name, kind: 'Apply', spec: getRecord(task), path, specPath: path };
  }),
]);

export const listTaskUses = memoized(({ spec }: OperatorPackage): TaskUse[] =>
  Object.entries(getRecord(spec, 'plans')).flatMap(([plan, body]) =>
    getList(body, 'phases').flatMap((phase, phaseAt) =>
      getList(phase, 'steps').flatMap((step, stepAt) =>
        getList(step, 'tasks').flatMap((name, position) =>
          typeof name === 'string'
            ? { name, plan, path: ['plans', plan, 'phases', phaseAt, 'steps', stepAt, 'tasks', position] }
            : [],
        ),
      ),
    ),
  ),
);

export function isRun(task: Task, pkg: OperatorPackage, plan?: string): boolean {
  return listTaskUses(pkg).some((use) => use.name === task.name && (plan ?? use.plan) === use.plan);
}

/** KUDO's CLI refuses a package with any mistake. In an OperatorVersion, a mistake matters only if a plan reaches it. */
export function chooseSeverity(pkg: OperatorPackage, reached: boolean): 'error' | 'warning' {
  return reached || !pkg.object ? 'error' : 'warning';
}

export function listTemplateUses({ spec, specPath }: Task): { name: string; path: Path }[] {
  return [
    ...getStrings(spec, 'resources').map((name, position) => ({ name, path: [...specPath, 'resources', position] })),
    ...['pod', 'parameterFile'].flatMap((key) => {
      const name = getString(spec, key);
      return name === undefined ? [] : { name, path: [...specPath, key] };
    }),
  ];
}

export function isRendered(template: string, pkg: OperatorPackage): boolean {
  return listTasks(pkg).some(
    (task) => listTemplateUses(task).some(({ name }) => name === template) && isRun(task, pkg),
  );
}

export function parameterNamed(name: string | undefined, { parameters }: OperatorPackage): Json | undefined {
  return parameters?.find((parameter) => getField(parameter, 'name') === name);
}

const parsed = memoized<Index, Map<string, Template>>(() => new Map());

/** Each distinct text is parsed once, however many namespaces hold a copy. A package may hold other files there too. */
export function parsedTemplates({ templates, object }: OperatorPackage, index: Index): (readonly [string, Template])[] {
  return [...(templates ?? [])].flatMap(([name, source]) => {
    if (!object && !/\.ya?ml$/.test(name)) return [];
    const template = parsed(index).get(source) ?? parseTemplate(source);
    parsed(index).set(source, template);
    return [[name, template] as const];
  });
}

/** The parts of an OperatorVersion that `redact` must keep. Other defaults and the templates of Secrets may be private. */
export function isReadByRules(version: Resource, [, field, key, attribute]: Path): boolean {
  const pkg = readOperatorVersion(version);
  if (field === 'templates') return !/^kind: *["']?Secret\b/m.test(pkg.templates?.get(String(key)) ?? '');
  if (field !== 'parameters' || typeof key !== 'number') return false;
  const name = getString(pkg.parameters?.[key], 'name');
  return attribute !== 'default' || listTasks(pkg).some(({ spec }) => getString(spec, 'parameter') === name);
}
