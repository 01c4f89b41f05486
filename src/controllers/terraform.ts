// Terraform writes no label or annotation, so its field manager is the only evidence. Its state is not in the cluster.
import type { Controller } from '../graph/controller.js';
import { annotationProof, labelProof, proof, type Proof } from '../model/evidence.js';
import { ownerCandidate, NO_FACTS, type OwnerCandidate, type Strength } from '../graph/facts.js';
import type { Resource } from '../graph/resource.js';
import { refTo, type Index } from '../graph/object-index.js';
import { UNKNOWN } from '../model/id.js';
import { getList, getString } from '../model/json.js';
import { fieldsOf, writerAmong, type Writer } from '../model/managed-fields.js';
import { releaseMarkedOn } from './shared/helm-releases.js';

const HELM_PROVIDER = /^terraform-provider-helm/;
const MANAGERS = ['HashiCorp', 'Terraform', HELM_PROVIDER];
/** The fields that resources such as `kubernetes_labels` and `kubernetes_env` set on an object that is not Terraform's. */
const PATCHED_FIELDS = /^(metadata|data|spec\.taints)\b|\.env\[|containers\[[^\]]*\](\.name)?$/i;

export const terraform: Controller = {
  system: 'terraform',
  title: 'Terraform',
  upstream: [{ url: 'https://github.com/hashicorp/terraform-provider-kubernetes', version: '3a33fb6' }],
  managers: MANAGERS,
  owners(object, index) {
    // This hook runs for every object, so a quick look at the names comes before reading the entries in full.
    const mayHaveWritten = getList(object.body, 'metadata', 'managedFields').some((entry) =>
      /^(HashiCorp|[Tt]erraform)/.test(getString(entry, 'manager') ?? ''),
    );
    const writer = mayHaveWritten ? writerAmong(object, MANAGERS) : undefined;
    if (!writer) return findConventionalMarkers(object).map((says) => claimOn(object, object, 'hint', says, index));
    const child = HELM_PROVIDER.test(writer.manager) ? releaseMarkedOn(object, index) : object;
    if (!child || onlyPatches(object, writer)) return NO_FACTS;
    return [claimOn(child, object, 'confirmed', proof(object, writer.path, `is by ${writer.manager}`), index)];
  },
};

function claimOn(child: Resource, from: Resource, strength: Strength, says: Proof, index: Index): OwnerCandidate {
  const owner = index.resolve(refTo(UNKNOWN, '', UNKNOWN), from, {
    elsewhere: 'its state is kept outside the cluster',
  });
  const reconcilePolicy = { restores: 'with-owner', reverts: 'next-run', when: 'at the next terraform apply' } as const;
  return ownerCandidate({
    child,
    owner,
    system: 'terraform',
    strength,
    proofs: [says],
    reconcilePolicy: strength === 'hint' ? undefined : reconcilePolicy,
  });
}

/** Whether Terraform only added a few fields to an object that someone else created. */
function onlyPatches(object: Resource, writer: Writer): boolean {
  if (writer.manager !== 'Terraform') return false;
  const hasOtherWriters = getList(object.body, 'metadata', 'managedFields').some(
    (entry) => getString(entry, 'manager') !== 'Terraform' && !getString(entry, 'subresource'),
  );
  const createdIt = writer.time === getString(object.body, 'metadata', 'creationTimestamp');
  return hasOtherWriters && !createdIt && fieldsOf(object, writer).every(({ name }) => PATCHED_FIELDS.test(name));
}

/** Labels and annotations that people add by convention. Terraform itself writes none of them. */
function findConventionalMarkers(object: Resource): Proof[] {
  const { labels, annotations } = object;
  if (annotations['app.terraform.io/run-id']) return [annotationProof(object, 'app.terraform.io/run-id')];
  if (labels['app.terraform.io/managed']) return [labelProof(object, 'app.terraform.io/managed')];
  const managedBy = labels['app.kubernetes.io/managed-by'];
  return managedBy === 'terraform' || managedBy === 'Terraform'
    ? [labelProof(object, 'app.kubernetes.io/managed-by')]
    : [];
}
