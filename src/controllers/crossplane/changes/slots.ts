import type { Resource } from '../../../graph/resource.js';
import { groupOf } from '../../../model/id.js';
import { getField, getList, getString, type Path } from '../../../model/json.js';
import { typeNamedBy } from '../../shared/templates.js';

/** One named entry of a Composition, from which each composite makes one object. */
export interface Slot {
  readonly path: Path;
  /** The kind that it makes, if the Composition spells it out. */
  readonly type: string | undefined;
}

export interface Slots {
  readonly named: ReadonlyMap<string, Slot>;
  /** The pipeline steps whose output is known only by running them, each as JSON text. */
  readonly programs: readonly string[];
}

/** The two ways in which a Go template names a slot, where the name is a constant. */
const NAMED_IN_TEMPLATE =
  /composition-resource-name"?: *"?([\w.-]+)"? *$|setResourceNameAnnotation +"([\w.-]+)" *-?\}\}/gm;
/** Functions that compose nothing. */
const NON_COMPOSING_FUNCTION = /auto-ready|environment-configs|extra-resources|sequencer|status-transformer/;

/** The slots of a Composition, or of one of its revisions. */
export function readSlots({ body }: Resource): Slots {
  const named = new Map<string, Slot>();
  const programs: string[] = [];
  const addAll = (...path: Path): void => {
    getList(body, ...path).forEach((entry, position) => {
      named.set(getString(entry, 'name') ?? '', {
        path: [...path, position, 'name'],
        type: typeNamedBy(getField(entry, 'base')),
      });
    });
  };
  if (getString(body, 'spec', 'mode') !== 'Pipeline') addAll('spec', 'resources');
  getList(body, 'spec', 'pipeline').forEach((step, position) => {
    const path = ['spec', 'pipeline', position];
    if (groupOf(getString(step, 'input', 'apiVersion')) === 'pt.fn.crossplane.io') {
      addAll(...path, 'input', 'resources');
    } else if (!NON_COMPOSING_FUNCTION.test(getString(step, 'functionRef', 'name') ?? '')) {
      programs.push(JSON.stringify([getField(step, 'functionRef'), getField(step, 'input')]));
      for (const [, plain, called] of (getString(step, 'input', 'inline', 'template') ?? '').matchAll(
        NAMED_IN_TEMPLATE,
      )) {
        named.set(plain ?? called ?? '', { path, type: undefined });
      }
    }
  });
  named.delete('');
  return { named, programs };
}

/** The slots that the new Composition no longer names. It is `maybe` if a changed function could still compute the name. */
export function droppedSlots(old: Slots, next: Slots): Map<string, 'deleted' | 'maybe'> {
  const fresh = next.programs.filter((program) => !old.programs.includes(program));
  const isOpaque = (program: string, name: string): boolean =>
    !/resource-name|ResourceName/.test(program) || program.includes(`\\"${name}\\"`);
  const dropped = [...old.named.keys()].filter((name) => !next.named.has(name));
  return new Map(dropped.map((name) => [name, fresh.some((each) => isOpaque(each, name)) ? 'maybe' : 'deleted']));
}
