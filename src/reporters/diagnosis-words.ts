// The sentences about a diagnosis that the terminal and the HTML report share.
import type { Capture } from '../analyzers/capture/summary.js';
import type { Diagnosis } from '../analyzers/diagnosis/doctor.js';
import { parseType } from '../model/id.js';
import { isBuiltInGroup } from '../model/kinds.js';
import { unique } from '../model/order.js';
import { counted, listed } from '../model/words.js';

/** "All clear" is said only when every status in the input was understood. */
export function describeNoCause({
  capture,
  gaps,
  waived,
  elsewhere,
  alerts = [],
  unreadStatuses = [],
}: Diagnosis): string {
  if (!capture.live) return 'No mistake was found. Health cannot be judged from manifests.';
  if (gaps.some(({ lacks }) => lacks === 'statuses'))
    return 'No mistake was found. Health cannot be judged without statuses.';
  if (elsewhere !== undefined) return 'No fault was found in this namespace.';
  if (alerts.some(({ severity }) => severity !== 'info'))
    return 'No fault was found in the objects, but alerts are firing.';
  if (waived > 0) return 'Nothing was found except what is waived.';
  if (unreadStatuses.length > 0) return 'No fault was found in what could be read.';
  return 'All clear: nothing in the input is stuck, failing, paused or abandoned.';
}

/** The statuses that could not be read, and the finalizers that nothing describes. With no limit, kinds have their groups. */
export function describeNotUnderstood(
  { unreadStatuses = [], undescribedFinalizers = [] }: Diagnosis,
  most: number,
): string[] {
  const unread = unreadStatuses.reduce((sum, { objects }) => sum + objects, 0);
  const kinds = unreadStatuses.map(
    ({ type, objects }) => `${most === Infinity ? type : parseType(type).kind} (${objects})`,
  );
  // A finalizer on a built-in kind is another operator's, so its name says more than the kind's group.
  const groups = unique(
    undescribedFinalizers.flatMap(({ group, finalizers }) =>
      isBuiltInGroup(group) ? finalizers.map((name) => `the finalizer ${name}`) : `the finalizers in ${group}`,
    ),
  );
  const sentences = [
    unread > 0 && `The status of ${counted(unread, 'object')} could not be read: ${listed(kinds, most)}.`,
    groups.length > 0 &&
      `No operator definition describes ${listed(groups, most)}, so what such a deletion destroys is unknown.`,
  ];
  return sentences.filter((sentence) => sentence !== false);
}

/** `kro 0.9.3`, or `Flux (kustomize-controller 1.9.4)`. */
export function describeSystem({
  title,
  version,
  component,
}: Pick<Capture['systems'][number], 'title' | 'version' | 'component'>): string {
  if (!version) return title;
  return component ? `${title} (${component} ${version})` : `${title} ${version}`;
}
