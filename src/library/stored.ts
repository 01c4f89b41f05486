// Files that users keep: the config and the baseline. Each is checked against its published schema.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import baselineSchema from '../../schemas/baseline.schema.json' with { type: 'json' };
import configSchema from '../../schemas/config.schema.json' with { type: 'json' };
import { rulesOf } from '../analyzers/check/index.js';
import type { Baseline, Waiver } from '../analyzers/check/policy.js';
import { DIFF_RULES } from '../analyzers/diff/rules.js';
import { listControllers, listReservedSystems, type Extensions } from '../controllers/index.js';
import type { OperatorDefinition } from '../controllers/operators/definition.js';
import { findDefinitionProblems } from '../controllers/operators/validate.js';
import type { RuleInfo, Severity } from '../graph/rule.js';
import type { DeclaredCluster } from '../manifests/declared-clusters.js';
import { Failure } from '../model/failure.js';
import { isRecord } from '../model/json.js';
import { sortedBy } from '../model/order.js';
import { findSchemaProblems, type Problem } from '../schema/problems.js';
import { findOperatorFiles, readOperatorFile } from './operators.js';
import { readYamlFile, type StoredFiles, type YamlDocument } from './yaml-file.js';

export const CONFIG_FILES = ['.ownergraph.yaml', '.ownergraph.yml'];

/** A config that has been read. Its operators are all definitions, wherever they were written. */
export interface Config extends Extensions {
  /** The format's version. */
  readonly version: 1;
  /** Controller versions by system, for inputs that do not show them. */
  readonly versions?: Readonly<Record<string, string>>;
  /** A severity for each rule that should not have its own. */
  readonly rules?: Readonly<Record<string, Severity | 'off'>>;
  /** Globs for files and folders to leave out. */
  readonly ignore?: readonly string[];
  readonly waivers?: readonly Waiver[];
  /** The clusters that the repository deploys to, and their root charts, where it does not show them itself. */
  readonly clusters?: readonly DeclaredCluster[];
}

/** A config as it is written. */
export interface ConfigFile extends Omit<Config, 'operators'> {
  /** Operator definitions. Each is written inline, or is a file, a folder or a glob, relative to the config. */
  readonly operators?: readonly (string | OperatorDefinition)[];
}

/** Definitions are checked apart, so that a config without any does not pay for compiling their schema. */
const CONFIG_SCHEMA = { ...configSchema, properties: { ...configSchema.properties, operators: { type: 'array' } } };

export function allRules(): RuleInfo[] {
  const rules = [...rulesOf(listControllers()), ...DIFF_RULES];
  const byId = new Map(
    rules.map(({ id, severity, summary, description, remedy }) => [id, { id, severity, summary, description, remedy }]),
  );
  return sortedBy(byId.values(), ({ id }) => id);
}

/** The config file in the working directory, if there is one. */
export function findConfigFile(): string | undefined {
  return CONFIG_FILES.find((name) => existsSync(name));
}

/** Without a path, the file in the working directory, if there is one. Throws a `Failure` when it is not valid. */
export function readConfig(path = findConfigFile(), files?: StoredFiles): Config {
  const document = path === undefined ? undefined : readOnlyDocument(path, files);
  if (path === undefined || !document) return { version: 1 };
  // A config that leaves its version out is of the first one.
  const value = isRecord(document.value) ? { version: 1, ...document.value } : document.value;
  document.reject(findSchemaProblems(CONFIG_SCHEMA, value).map(explainForConfig), 'the config');
  const { operators, ...rest } = value as unknown as ConfigFile;
  const config = operators ? { ...rest, operators: readDefinitions(operators, dirname(path), document, files) } : rest;
  document.reject(findConfigProblems(config), 'the config');
  return config;
}

export function readBaseline(path: string, files?: StoredFiles): Baseline {
  const document = readOnlyDocument(path, files);
  if (!document) throw new Failure(`${path}:1: the baseline is empty`);
  document.reject(findSchemaProblems(baselineSchema, document.value), 'the baseline');
  return document.value as unknown as Baseline;
}

function readOnlyDocument(path: string, files: StoredFiles | undefined): YamlDocument | undefined {
  const [document, another] = readYamlFile(path, files);
  another?.reject([{ path: [], message: 'starts here, but the file may hold only one' }], 'a second YAML document');
  return document;
}

function explainForConfig({ path, message }: Problem): Problem {
  if (path[0] === 'rules' && path.length === 2) return { path, message: 'must be error, warning, note or off' };
  const isReason = path[0] === 'waivers' && path[2] === 'reason';
  return { path, message: isReason ? 'must be text, and must not be empty' : message };
}

function readDefinitions(
  items: NonNullable<ConfigFile['operators']>,
  folder: string,
  document: YamlDocument,
  files: StoredFiles | undefined,
): OperatorDefinition[] {
  const read = (path: string): OperatorDefinition[] =>
    (files?.find(path, folder) ?? findOperatorFiles(path, folder)).flatMap((file) => readOperatorFile(file, files));
  const names = new Set<string>();
  return items.flatMap((item, position) => {
    const reject = (problems: readonly Problem[]): void => {
      const placed = problems.map(({ path, message }) => ({ path: ['operators', position, ...path], message }));
      document.reject(placed, 'the config');
    };
    if (typeof item !== 'string') reject(findDefinitionProblems(item, listReservedSystems()));
    const definitions = typeof item === 'string' ? read(item) : [item];
    if (definitions.length === 0) reject([{ path: [], message: 'names no file; its path is relative to the config' }]);
    for (const { name } of definitions) {
      if (names.has(name)) reject([{ path: [], message: `defines ${name} a second time` }]);
      names.add(name);
    }
    return definitions;
  });
}

function findConfigProblems(config: Config): Problem[] {
  const { rules = {}, waivers = [], owners = [], versions = {}, clusters = [] } = config;
  const ruleIds = new Set(allRules().map(({ id }) => id));
  const systems = listControllers(config).map(({ system }) => system);
  const notARule = 'is not a rule; ownergraph rules lists them';
  const problems: Problem[] = [];
  for (const id of Object.keys(rules)) if (!ruleIds.has(id)) problems.push({ path: ['rules', id], message: notARule });
  for (const name of Object.keys(versions))
    if (!systems.includes(name))
      problems.push({ path: ['versions', name], message: `is not one of ${systems.join(', ')}` });
  for (const [position, { rule }] of waivers.entries())
    if (!ruleIds.has(rule)) problems.push({ path: ['waivers', position, 'rule'], message: notARule });
  for (const [position, { name, labels = [], annotations = [] }] of owners.entries()) {
    if (listReservedSystems().includes(name))
      problems.push({ path: ['owners', position, 'name'], message: 'is the name of a built-in system' });
    else if (labels.length + annotations.length === 0)
      problems.push({ path: ['owners', position], message: 'needs at least one label or annotation' });
  }
  for (const [position, { name }] of clusters.entries())
    if (clusters.findIndex((each) => each.name === name) < position)
      problems.push({ path: ['clusters', position, 'name'], message: 'is already the name of another cluster' });
  return problems;
}
