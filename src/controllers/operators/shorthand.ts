// The config's `owners`, which are shorthand for a definition with one `owner` rule.
import type { Controller } from '../../graph/controller.js';
import { EVERY_KIND } from '../../graph/dispatch.js';
import { NO_FACTS } from '../../graph/facts.js';
import type { StringMap } from '../../model/json.js';
import { compileDefinition } from './compile.js';
import { toList, type OperatorDefinition, type ResourceRule } from './definition.js';
import { findNamedOwner } from './ownership.js';

export interface Matcher {
  readonly key: string;
  /** Without it any value matches, and the first such value is the owner's name. */
  readonly value?: string;
}

export interface CustomOwner {
  /**
   * Becomes the `system` in answers.
   * @pattern ^[\w.-]+$
   */
  readonly name: string;
  /** All labels and annotations must match. */
  readonly labels?: readonly Matcher[];
  readonly annotations?: readonly Matcher[];
  /** `Kind.group`, when the owner is an object in the same namespace or a cluster-scoped one. */
  readonly kind?: string;
  /** The field managers that it writes as. */
  readonly managers?: readonly string[];
  /** Finalizers that it removes without deleting anything else. */
  readonly finalizers?: readonly string[];
}

export function expandShorthand(owner: CustomOwner): OperatorDefinition {
  const { name, managers, finalizers } = owner;
  return { name, managers, finalizers, resources: [toRule(owner, findNameTemplate(owner))] };
}

function findNameTemplate({ labels = [], annotations = [] }: CustomOwner): string | undefined {
  const holdsName = ({ value }: Matcher): boolean => value === undefined;
  const [label, annotation] = [labels.find(holdsName), annotations.find(holdsName)];
  if (label) return `{metadata.labels[${label.key}]}`;
  return annotation && `{metadata.annotations[${annotation.key}]}`;
}

/** Without a label or an annotation that holds its name, the owner is named after the system. */
function toRule({ name, labels = [], annotations = [], kind }: CustomOwner, nameTemplate?: string): ResourceRule {
  const checks = [
    ...labels.map(({ key, value }) => ({ label: key, equals: value })),
    ...annotations.map(({ key, value }) => ({ annotation: key, equals: value })),
  ];
  return {
    match: EVERY_KIND,
    // The last check is the one that is cited as evidence.
    when: checks.reverse(),
    owner: nameTemplate === undefined ? { name, namespace: '' } : { kind, name: nameTemplate },
  };
}

/** Values are compared exactly, because the shorthand has no patterns or placeholders. */
function hasAll(entries: StringMap, matchers: readonly Matcher[] = []): boolean {
  return matchers.every(
    ({ key, value }) => Object.hasOwn(entries, key) && (value === undefined || entries[key] === value),
  );
}

/** A custom owner is usually a deployer, so its marker may be confirmed, and may name the system of an ownerReference. */
export function compileShorthand(owner: CustomOwner): Controller {
  const definition = expandShorthand(owner);
  const [named, unnamed] = [toRule(owner, findNameTemplate(owner)), toRule(owner)];
  return {
    ...compileDefinition({ ...definition, resources: [] }),
    owners(object, index) {
      if (!hasAll(object.labels, owner.labels) || !hasAll(object.annotations, owner.annotations)) return NO_FACTS;
      const context = { definition, object, index };
      // The label that should hold the name may be empty.
      return toList(findNamedOwner(named, context) ?? findNamedOwner(unnamed, context));
    },
  };
}
