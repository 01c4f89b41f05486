// The config's `owners`, which are shorthand for a definition with one `owner` rule.
import type { Controller } from '../../graph/controller.js';
import { EVERY_KIND } from '../../graph/dispatch.js';
import { NO_FACTS } from '../../graph/facts.js';
import { applies } from './checks.js';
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
  const { name, labels = [], annotations = [], kind, managers, finalizers } = owner;
  const matchers = [
    ...labels.map(({ key, value }) => ({ check: { label: key, equals: value }, path: `metadata.labels[${key}]` })),
    ...annotations.map(({ key, value }) => ({
      check: { annotation: key, equals: value },
      path: `metadata.annotations[${key}]`,
    })),
  ];
  const naming = matchers.find(({ check }) => check.equals === undefined);
  // The last check is the one that is cited as evidence.
  const when = matchers.map(({ check }) => check).reverse();
  const resources: ResourceRule[] = [{ match: EVERY_KIND, when, owner: { name, namespace: '' } }];
  if (naming) resources.unshift({ match: EVERY_KIND, when, owner: { kind, name: `{${naming.path}}` } });
  return { name, managers, finalizers, resources };
}

/** A custom owner is usually a deployer, so its marker may be confirmed, and may name the system of an ownerReference. */
export function compileShorthand(owner: CustomOwner): Controller {
  const definition = expandShorthand(owner);
  return {
    ...compileDefinition({ ...definition, resources: [] }),
    owners(object, index) {
      const context = { definition, object, index };
      // The rule that names the owner after the system is the fallback for a label whose value is empty.
      for (const rule of definition.resources ?? []) {
        const candidate = applies(rule, context) ? findNamedOwner(rule, context) : undefined;
        if (candidate) return toList(candidate);
      }
      return NO_FACTS;
    },
  };
}
