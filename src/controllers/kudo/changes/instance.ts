import type { Consequence, Merge, Update } from '../../../graph/change-facts.js';
import { caveat } from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import { isGone, type Resource } from '../../../graph/resource.js';
import { formatId, type Ref } from '../../../model/id.js';
import { getField, getRecord, getString, type Json, type JsonObject } from '../../../model/json.js';
import { isAtLeast } from '../../../model/version.js';
import { nameOf } from '../../../model/words.js';
import { overlaid } from '../../shared/applying.js';
import { asParameterValue } from '../parameter-values.js';
import { admitCreation, admitUpdate, immutableDefaults, type InstanceState, type Verdict } from './admission.js';
import { findUnfinishablePlan } from './immutable-fields.js';

export function versionRefOf({ body, group, namespace }: Resource): Ref {
  const field = (key: string): string | undefined => getString(body, 'spec', 'operatorVersion', key);
  return { group, kind: 'OperatorVersion', namespace: field('namespace') ?? namespace, name: field('name') ?? '' };
}

function findVersionIn(instance: Resource, ...graphs: (Graph | undefined)[]): Resource | undefined {
  return graphs.map((graph) => graph?.index.find(versionRefOf(instance), instance)).find(Boolean);
}

function readState(spec: JsonObject, version: Json): InstanceState {
  const values = Object.entries(getRecord(spec, 'parameters'));
  return {
    parameters: new Map(values.map(([name, value]) => [name, asParameterValue(value ?? '')])),
    plan: getString(spec, 'planExecution', 'planName'),
    run: getString(spec, 'planExecution', 'uid'),
    version,
  };
}

export function predictInstanceUpdate(edit: Update, merge: Merge): Consequence[] {
  const { before, after, live } = edit;
  const old = live ?? before;
  const version = findVersionIn(after, merge.after, merge.cluster, merge.before);
  if (!version) return predictWithoutVersion(edit, merge);
  const wanted = getRecord(after.body, 'spec');
  const spec = getRecord(version.body, 'spec');
  if (!old) return toConsequences(admitCreation(readState(wanted, spec)), after, merge);

  const previous = findVersionIn(old, merge.after, merge.cluster, merge.before);
  const oldSpec = getRecord((previous ?? version).body, 'spec');
  // Without a capture, assume that no plan is scheduled and that the webhook has added its defaults.
  const defaults = { parameters: Object.fromEntries(immutableDefaults(oldSpec)) };
  const stored = live ? getRecord(live.body, 'spec') : overlaid(defaults, {}, withoutScheduledPlan(old));
  const next = overlaid(stored, getRecord(before?.body, 'spec'), { parameters: {}, ...wanted });
  const plans = [before, after].map((object) => JSON.stringify(getField(object?.body, 'spec', 'planExecution')));
  // A planExecution that was already in the manifest, or that the webhook wrote, does not request a plan.
  if (after.live || plans[0] === plans[1]) next.planExecution = stored.planExecution;
  const request = {
    old: readState(stored, oldSpec),
    next: readState(next, spec),
    upgrade: formatId(versionRefOf(old)) !== formatId(versionRefOf(after)),
    deleting: old.deletedAt !== undefined,
  };
  const verdict = admitUpdate(request);
  const children = live && merge.cluster?.childrenOf(live);
  const assumption = `The old OperatorVersion of ${nameOf(after)} is not in the input, and is taken to define the same parameters.`;
  return [
    ...toConsequences(verdict, after, merge),
    ...(typeof verdict === 'string' ? findUnfinishablePlan(verdict, request, version, children) : []),
    ...(previous ? [] : [caveat(assumption)]),
  ];
}

function withoutScheduledPlan({ body }: Resource): JsonObject {
  return { ...getRecord(body, 'spec'), planExecution: {} };
}

function toConsequences(verdict: Verdict, { apiVersion }: Resource, merge: Merge): Consequence[] {
  if (typeof verdict === 'string' || verdict === null) return [{ is: 'starts', plan: verdict }];
  const release = merge.after.index.version('kudo');
  if (apiVersion.endsWith('/v1alpha1') || (release !== undefined && !isAtLeast(release, '0.14'))) {
    const message = `${verdict.message}. Before KUDO 0.14 the webhook is optional, and without it the outcome is not defined`;
    return [{ is: 'refused', path: verdict.path, message, severity: 'warning' }];
  }
  const remedy = 'Change the Instance so that the KUDO webhook accepts it, in separate merges if it needs two plans.';
  return [
    { is: 'starts', plan: null },
    { is: 'refused', ...verdict, remedy },
  ];
}

function predictWithoutVersion({ before, after, live }: Update, merge: Merge): Consequence[] {
  if (before && JSON.stringify(before.body.spec) === JSON.stringify(after.body.spec))
    return [{ is: 'starts', plan: null }];
  const ref = versionRefOf(after);
  const liveObject = live ?? merge.cluster?.index.objects[0];
  if (liveObject && merge.cluster && isGone(merge.cluster.index.resolve(ref, liveObject))) {
    const message = `${nameOf(ref)} is neither in the cluster nor in the manifests`;
    return toConsequences({ path: ['spec', 'operatorVersion', 'name'], message }, after, merge);
  }
  const unknown = caveat(
    `${nameOf(ref)} is not in the input, so what the webhook says to ${nameOf(after)} is not known.`,
  );
  return (before ?? live) ? [unknown] : [{ is: 'starts', plan: 'deploy' }, unknown];
}
