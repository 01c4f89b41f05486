import { live, testRule } from '../../../support/rule-tester.js';
import { legacyXrd, version, versions, xrd } from './manifests.js';

const FIELD = 'spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size';
const badField = (field: string, problem: string) => ({
  code: versions(`${version('v1', undefined, `size: ${field}`)} # <-`),
  errors: [`error: ${FIELD}.${problem}`],
});

testRule('crossplane-invalid-definition', {
  valid: {
    'a retired version beside the referenceable one': versions(
      version('v1alpha1', 'served: false, referenceable: false'),
      version(),
    ),
    'claims and connection keys in a v1 XRD': legacyXrd(
      'claimNames: {kind: QueueClaim, plural: queueclaims}\nconnectionSecretKeys: [url]',
    ),
    'a namespaced v1 XRD': legacyXrd('scope: Namespaced'),
    'fields that need no type': versions(
      version(
        'v1',
        undefined,
        'a: {x-kubernetes-int-or-string: true}, b: {x-kubernetes-preserve-unknown-fields: true}',
      ),
    ),
    'a legacy XRD that is read back as v2': live(
      xrd('scope: LegacyCluster\nclaimNames: {kind: QueueClaim, plural: queueclaims}'),
    ),
  },
  invalid: {
    'a name in the singular': {
      code: xrd().replace('queues.example.org}', 'queue.example.org} # <-'),
      errors: ['error: metadata.name must be queues.example.org'],
    },
    'a live one, which Crossplane 2 stores': {
      code: live(xrd().replace('queues.example.org}', 'queue.example.org} # <-')),
      errors: ['error: metadata.name must be queues.example.org'],
    },
    'capitals in the plural': {
      code: xrd().replace('plural: queues}', 'plural: Queues} # <-'),
      errors: ['error: spec.names.plural must be in lower case'],
    },
    'a claim named like its composite': {
      code: legacyXrd('claimNames: {kind: Queue, plural: queueclaims} # <-'),
      errors: ["error: spec.claimNames.kind must differ from the composite's"],
    },
    'legacy fields in v2': {
      code: xrd('scope: LegacyCluster # <-\nconnectionSecretKeys: [url] # <-'),
      errors: [
        'error: spec.scope can be LegacyCluster only in a v1 XRD',
        'error: spec.connectionSecretKeys needs a v1 XRD with the scope LegacyCluster',
      ],
    },
    'claims in a namespaced v1 XRD': {
      code: legacyXrd('scope: Namespaced\nclaimNames: {kind: QueueClaim, plural: queueclaims} # <-'),
      errors: ['error: spec.claimNames needs a v1 XRD with the scope LegacyCluster'],
    },
    'two referenceable versions': {
      code: versions(version('v1'), version('v2')).replace('versions:', 'versions: # <-'),
      errors: ['error: spec.versions must have exactly one referenceable version, not 2'],
    },
    "a CRD's storage flag": {
      code: versions(`${version('v1', 'served: true, storage: true')} # <- # <-`),
      errors: [
        'error: spec.versions[0].storage is not a known field',
        'error: spec.versions[0].referenceable is required',
      ],
    },
    'a version without a schema': {
      code: versions('- {name: v1, served: true, referenceable: true} # <-'),
      errors: ['error: spec.versions[0].schema is required, with an openAPIV3Schema'],
    },
    'a field without a type': badField('{description: big}', 'type is required'),
    'an array without items': badField('{type: array}', 'items is required for an array'),
    'a default of another type': badField("{type: integer, default: '1'}", 'default must be an integer, not a string'),
  },
});
