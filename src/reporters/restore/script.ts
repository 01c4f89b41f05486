// Writes `restore.sh`. Names reach it only as quoted arguments, or inside a comment of one line.
import type { RestorePlan, RestoreStep } from '../../analyzers/restore/answer.js';
import { parseId } from '../../model/id.js';
import { CRD } from '../../model/kind-table.js';
import { stepsIn } from '../../model/remedy.js';
import { shellWord } from '../../model/words.js';
import { describeBackups } from '../postmortem/words.js';
import { safe, wrap } from '../text.js';

/** The first line of a manifest that lacks values. The script does not create an object whose file starts with it. */
export const INCOMPLETE = '# INCOMPLETE: fill in the values that are hidden or missing, then delete this line.';

const START = `#!/bin/sh
# Brings deleted objects back from the manifests in this folder. Read it before you run it.
# It uses kubectl's current context, deletes nothing, skips what exists already, and can be run again.
#
#   --allow-empty   go on although some data is gone, so that workloads start without it
#   --any-cluster   run against a cluster other than the one that was captured
set -eu
cd -- "$(dirname -- "$0")"

stop() {
  printf 'Stopped: %s\\n' "$*" >&2
  exit 1
}

allow_empty=false any_cluster=false
for option in "$@"; do
  case $option in
    --allow-empty) allow_empty=true ;;
    --any-cluster) any_cluster=true ;;
    *) stop "unknown option $option" ;;
  esac
done

# field JSONPATH KUBECTL_ARGUMENTS... prints nothing if the object does not exist.
field() {
  path=$1
  shift
  kubectl get "$@" --ignore-not-found -o "jsonpath=$path"
}

check_cluster() {
  uid=$(field '{.metadata.uid}' namespace/kube-system)
  [ "$uid" = "$1" ] || $any_cluster || stop "kubectl's context is not the cluster that was captured. Switch it, or pass --any-cluster."
}

create() {
  state=$(field '{.kind} {.metadata.deletionTimestamp}' -f "$1")
  case $state in
    '')
      if grep -q '^# INCOMPLETE' "$1"; then stop "$1 lacks values. Fill them in, or create the object another way, and run this again."; fi
      kubectl create -f "$1"
      ;;
    *' ') echo "$1: exists already" ;;
    *) stop "the object in $1 is still Terminating. Run this again when it is gone." ;;
  esac
}

create_empty() {
  state=$(field '{.kind}' -f "$1")
  [ -n "$state" ] || $allow_empty || stop "the data of $1 is gone. Restore it from a backup and run this again, or pass --allow-empty."
  create "$1"
}

# protect VOLUME: a Released volume whose policy is Delete is destroyed.
protect() {
  policy=$(field '{.spec.persistentVolumeReclaimPolicy}' "pv/$1")
  case $policy in
    '' | Retain) ;;
    *) kubectl patch "pv/$1" --type merge -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}' ;;
  esac
}

# check_gone VOLUME: a claim that is still Terminating keeps its volume, and then the data can be saved after all.
check_gone() {
  state=$(field '{.kind}' "pv/$1")
  [ -z "$state" ] || stop "the volume $1 still exists, and is now retained. Run ownergraph restore again, with a new capture as --after."
}

# reserve VOLUME NAMESPACE CLAIM: only the old claim's uid is removed. Without a claimRef, any claim could take the volume.
reserve() {
  state=$(field '{.metadata.resourceVersion} {.spec.claimRef.namespace}/{.spec.claimRef.name} {.metadata.deletionTimestamp}' "pv/$1")
  case \${state#* } in
    "$2/$3 " | '/ ') ;;
    '') stop "the volume $1 does not exist. Run ownergraph restore again, with a new capture as --after." ;;
    *' ') stop "the volume $1 now belongs to the claim \${state#* }" ;;
    *) stop "the volume $1 is being deleted. Its disk is kept. When it is gone, run ownergraph restore again, with a new capture as --after." ;;
  esac
  held_by=$(field '{.spec.claimRef.uid}' "pv/$1")
  claim_uid=$(field '{.metadata.uid}' "pvc/$3" -n "$2")
  if [ -n "$held_by" ] && [ "$held_by" = "$claim_uid" ]; then return; fi
  # With the resourceVersion, the patch is refused if the volume has changed since it was checked.
  kubectl patch "pv/$1" --type merge -p "$(printf '{"metadata":{"resourceVersion":"%s"},"spec":{"claimRef":{"namespace":"%s","name":"%s","uid":null,"resourceVersion":null}}}' "\${state%% *}" "$2" "$3")"
}

# bind_claim FILE VOLUME
bind_claim() {
  bound_to=$(field '{.spec.volumeName}' -f "$1")
  [ "\${bound_to:-$2}" = "$2" ] || stop "a new claim has the name in $1, and another volume, $bound_to. Save what it holds, stop its Pods and delete it. Then run this again."
  create "$1"
  kubectl wait -f "$1" --for 'jsonpath={.status.phase}=Bound' --timeout 120s
  bound_to=$(field '{.spec.volumeName}' -f "$1")
  [ "$bound_to" = "$2" ] || stop "the claim in $1 was bound to $bound_to, and not to $2."
}

# fill_claim FILE SNAPSHOT
fill_claim() {
  state=$(field '{.kind} {.spec.dataSource.name}' -f "$1")
  [ "\${state:-PersistentVolumeClaim $2}" = "PersistentVolumeClaim $2" ] || $allow_empty || stop "a claim has the name in $1, and was not filled from $2. Save what it holds, stop its Pods and delete it, or pass --allow-empty to keep it."
  create "$1"
}`;

const HEADINGS: Record<RestoreStep['stage'], string> = {
  container: 'Namespaces and CRDs.',
  volume: 'The volumes whose disks were retained.',
  claim: 'Bind each claim to its old volume. A workload that started earlier would get an empty one.',
  snapshot: 'These volumes are gone, so their claims are filled from snapshots.',
  configuration: 'What the workloads need.',
  empty: 'The data of these is gone.',
  external: 'These adopt the cloud resources that still exist, by their external names.',
  workload: 'Only now start the workloads.',
};

export function restoreScript({ steps, elsewhere, lost, notes, clusterUid }: RestorePlan): string {
  const comment = (text: string): string[] => wrap({ width: 110, colour: false }, safe(text), '# ', '# ');
  const call = (...words: string[]): string => words.map(shellWord).join(' ');
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : ['', ...comment(heading), ...lines];
  const sourceOf = ({ from = '' }: RestoreStep): string => parseId(from).name;
  const claims = steps.filter(({ stage }) => stage === 'claim');
  const lostVolumes = lost
    .map(({ id }) => parseId(id))
    .flatMap(({ kind, name }) => (kind === 'PersistentVolume' ? name : []));
  const commandsOf = (step: RestoreStep): string[] => {
    const { stage, file, id } = step;
    if (stage === 'claim') return [call('bind_claim', file, sourceOf(step))];
    if (stage === 'snapshot') return [call('fill_claim', file, sourceOf(step))];
    const waits = id.startsWith(`${CRD}/`)
      ? [call('kubectl', 'wait', '-f', file, '--for', 'condition=Established')]
      : [];
    return [call(stage === 'empty' ? 'create_empty' : 'create', file), ...waits];
  };
  const stages = (...names: RestoreStep['stage'][]): string[] =>
    names.flatMap((name) => section(HEADINGS[name], steps.filter(({ stage }) => stage === name).flatMap(commandsOf)));
  const afterwards = elsewhere
    .flatMap((each) => stepsIn(each))
    .flatMap(({ text, command }) => [text, command ?? []].flat());
  return [
    START,
    ...lost.flatMap((each) => [
      '',
      ...comment(`Cannot come back from a manifest: ${each.what}. ${describeBackups(each)}`),
    ]),
    ...notes.flatMap((note) => ['', ...comment(note)]),
    ...(clusterUid === undefined ? [] : ['', call('check_cluster', clusterUid)]),
    ...section('First keep the surviving volumes from being destroyed.', [
      ...[...claims.map(sourceOf), ...lostVolumes].map((name) => call('protect', name)),
      ...lostVolumes.map((name) => call('check_gone', name)),
    ]),
    ...stages('volume'),
    ...section(
      'Reserve each volume for its claim.',
      claims.map((step) => call('reserve', sourceOf(step), parseId(step.id).namespace, parseId(step.id).name)),
    ),
    ...stages('container', 'claim', 'snapshot', 'configuration', 'empty', 'external', 'workload'),
    '',
    ...['Done.', ...afterwards].map((line) => call('printf', '%s\\n', line)),
    '',
  ].join('\n');
}
