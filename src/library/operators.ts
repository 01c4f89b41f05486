// Reads a user's operator definitions, and lists the definitions that are in effect.
import { statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import fastGlob from 'fast-glob';
import { listReservedSystems, type Extensions } from '../controllers/index.js';
import { titleOf, toList, upstreamOf, type OperatorDefinition } from '../controllers/operators/definition.js';
import { BUILT_IN_DEFINITIONS, listDefinitions } from '../controllers/operators/index.js';
import { expandShorthand } from '../controllers/operators/shorthand.js';
import { findDefinitionProblems } from '../controllers/operators/validate.js';
import { Failure } from '../model/failure.js';
import { sortedBy, unique } from '../model/order.js';
import type { OperatorInfo } from '../reporters/operators.js';
import { readYamlFile, type StoredFiles } from './yaml-file.js';

const filesOfDefinitions = new WeakMap<OperatorDefinition, string>();

/** Reads the definitions in a file, a folder or a glob. Throws a `Failure` that names the line of each mistake. */
export function readOperators(path: string): OperatorDefinition[] {
  const files = findOperatorFiles(path);
  if (files.length === 0) throw new Failure(`${path}: no such file`);
  return files.flatMap((file) => readOperatorFile(file));
}

export function findOperatorFiles(path: string, folder = '.'): string[] {
  const inFolder = (name: string): string => (isAbsolute(name) ? name : join(folder, name));
  const found = statSync(inFolder(path), { throwIfNoEntry: false });
  if (found?.isFile()) return [inFolder(path)];
  if (!found) return fastGlob.sync(path, { cwd: folder }).sort().map(inFolder);
  return fastGlob
    .sync('*.{yaml,yml,json}', { cwd: inFolder(path) })
    .sort()
    .map((name) => join(inFolder(path), name));
}

export function readOperatorFile(file: string, files?: StoredFiles): OperatorDefinition[] {
  const documents = readYamlFile(file, files);
  if (documents.length === 0) throw new Failure(`${file}:1: holds no operator definition`);
  return documents.map((document) => {
    document.reject(findDefinitionProblems(document.value, listReservedSystems()), 'the definition');
    const definition = document.value as unknown as OperatorDefinition;
    filesOfDefinitions.set(definition, file);
    return definition;
  });
}

/** The file that a definition was read from, unless it is built in or was written inline. */
export function fileOfDefinition(definition: OperatorDefinition): string | undefined {
  return filesOfDefinitions.get(definition);
}

/** The definitions that are in effect with this config, by name. */
export function listOperators({ operators = [], owners = [] }: Extensions = {}): OperatorInfo[] {
  const describe = (definition: OperatorDefinition, origin: OperatorInfo['origin']): OperatorInfo => ({
    name: definition.name,
    title: titleOf(definition),
    origin,
    file: fileOfDefinition(definition) ?? null,
    replacesBuiltIn: origin === 'config' && BUILT_IN_DEFINITIONS.some(({ name }) => name === definition.name),
    kinds: unique((definition.resources ?? []).flatMap(({ match }) => toList(match))),
    upstream: [...upstreamOf(definition)],
    seenRunning: definition.seenRunning ?? null,
    definition,
  });
  const all = [
    ...listDefinitions(operators).map((each) => describe(each, operators.includes(each) ? 'config' : 'built-in')),
    ...owners.map((owner) => describe(expandShorthand(owner), 'owners')),
  ];
  return sortedBy(all, ({ name }) => name);
}
