// Files that users keep: the config and the baseline. Each is checked against its published schema.
import { existsSync, readFileSync } from 'node:fs';
import type { ErrorObject } from 'ajv';
import baselineSchema from '../../schemas/baseline.schema.json' with { type: 'json' };
import configSchema from '../../schemas/config.schema.json' with { type: 'json' };
import { rulesOf } from '../analyzers/check/index.js';
import type { Baseline, Waiver } from '../analyzers/check/policy.js';
import { DIFF_RULES } from '../analyzers/diff/rules.js';
import type { CustomOwner } from '../controllers/custom.js';
import { listControllers } from '../controllers/index.js';
import type { RuleInfo, Severity } from '../graph/rule.js';
import { formatPath, isRecord, type Json, type Path } from '../model/json.js';
import { sortedBy } from '../model/order.js';
import * as yaml from 'yaml';
import * as ajv from 'ajv';
import { Failure } from './failure.js';

const SCHEMAS = { config: configSchema, baseline: baselineSchema };

export const CONFIG_FILE = '.ownergraph.yaml';

export interface Config {
  /** The format's version. */
  readonly version: 1;
  /** Owners that are known by a label or an annotation. */
  readonly owners?: readonly CustomOwner[];
  /** Controller versions by system, for inputs that do not show them. */
  readonly versions?: Readonly<Record<string, string>>;
  /** A severity for each rule that should not have its own. */
  readonly rules?: Readonly<Record<string, Severity | 'off'>>;
  /** Globs for files and folders to leave out. */
  readonly ignore?: readonly string[];
  readonly waivers?: readonly Waiver[];
}

export function allRules(): RuleInfo[] {
  const rules = [...rulesOf(listControllers()), ...DIFF_RULES];
  return sortedBy(
    new Map(
      rules.map(({ id, severity, summary, description, remedy }) => [
        id,
        { id, severity, summary, description, remedy },
      ]),
    ).values(),
    ({ id }) => id,
  );
}

/** Without a path, the file in the working directory, if there is one. Throws when it is not valid. */
export function readConfig(path?: string): Config {
  if (path === undefined && !existsSync(CONFIG_FILE)) return { version: 1 };
  return readStored(path ?? CONFIG_FILE, 'config', configProblems);
}

export function readBaseline(path: string): Baseline {
  return readStored<Baseline>(path, 'baseline', () => []);
}

type Problem = readonly [Path, string];

function configProblems({ rules = {}, waivers = [], owners = [], versions = {} }: Config): Problem[] {
  const ids = new Set(allRules().map(({ id }) => id));
  const systems = listControllers().map(({ system }) => system);
  const noRule = 'is not a rule; ownergraph rules lists them';
  return [
    ...Object.keys(rules).flatMap((id): Problem[] => (ids.has(id) ? [] : [[['rules', id], noRule]])),
    ...Object.keys(versions).flatMap((name): Problem[] =>
      systems.includes(name) ? [] : [[['versions', name], `is not one of ${systems.join(', ')}`]],
    ),
    ...waivers.flatMap(({ rule }, position): Problem[] =>
      ids.has(rule) ? [] : [[['waivers', position, 'rule'], noRule]],
    ),
    ...owners.flatMap(({ name, labels = [], annotations = [] }, position): Problem[] => {
      if (systems.includes(name)) return [[['owners', position, 'name'], 'is the name of a built-in system']];
      return labels.length + annotations.length === 0
        ? [[['owners', position], 'needs at least one label or annotation']]
        : [];
    }),
  ];
}

function readStored<T>(path: string, schema: 'config' | 'baseline', moreProblems: (value: T) => Problem[]): T {
  const { LineCounter, parseDocument, isNode, isMap, isScalar } = yaml;
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(path), { lineCounter, prettyErrors: false });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line || 1;
  const [broken] = document.errors;
  if (broken)
    throw new Failure(
      `${path}:${lineAt(broken.pos[0])}: not valid YAML (${broken.code.toLowerCase().replaceAll('_', ' ')})`,
    );
  const written = (document.toJS() ?? {}) as Json;
  // A config that leaves its version out is of the first one.
  const value = schema === 'config' && isRecord(written) ? { version: 1, ...written } : written;
  const validate = new ajv.Ajv({ allErrors: true }).compile<T>(SCHEMAS[schema]);
  const problems = validate(value)
    ? moreProblems(value)
    : (validate.errors ?? []).filter(({ keyword }) => keyword !== 'anyOf').map(describe);
  const lineOf = (field: Path): number => {
    const parent: unknown = document.getIn(field.slice(0, -1), true);
    const node: unknown = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === field.at(-1))?.key
      : document.getIn(field, true);
    return isNode(node) ? lineAt(node.range?.[0]) : field.length > 0 ? lineOf(field.slice(0, -1)) : 1;
  };
  const [first, ...rest] = new Set(
    problems.map(([field, message]) => `${path}:${lineOf(field)}: ${formatPath(field) || `the ${schema}`} ${message}`),
  );
  if (first !== undefined) throw new Failure(first, rest);
  return value as T;
}

function readText(path: string): string {
  try {
    const bytes = readFileSync(path);
    return bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8');
  } catch (error) {
    throw new Failure(`${path}: cannot be read (${(error as NodeJS.ErrnoException).code ?? 'unknown cause'})`);
  }
}

function describe({ instancePath, keyword, params, message = 'is not valid' }: ErrorObject): Problem {
  const field = instancePath
    .split('/')
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll('~1', '/')));
  const { additionalProperty = '', allowedValues = [] } = params as {
    additionalProperty?: string;
    allowedValues?: string[];
  };
  if (keyword === 'additionalProperties') return [[...field, additionalProperty], 'is not a known key'];
  if (instancePath === '/version') return [field, 'must be 1; a later format needs a later ownergraph'];
  if (field[0] === 'rules' && field.length === 2) return [field, 'must be error, warning, note or off'];
  if (keyword === 'pattern' && field.at(-1) === 'reason') return [field, 'must not be empty'];
  return [field, keyword === 'enum' ? `must be one of ${allowedValues.join(', ')}` : message];
}
