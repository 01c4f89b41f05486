/** What the field managers that puzzle people most write, as clauses. `*` stands for any text. */
export const MANAGER_PURPOSES: Readonly<Record<string, string>> = {
  'kro.run/applyset': 'applies the resources of an instance, and takes back a field that someone else has changed',
  'kro.run/applyset-parent': 'records on an instance which kinds and namespaces its ApplySet has',
  'kro.run/applyset-parent-labeller': 'did the work of kro.run/applyset-parent before kro 0.8',
  'kro.run/labeller': "puts kro's finalizer and labels on an instance",
  kro: 'writes statuses and generated CRDs, and before kro 0.5 wrote the resources of an instance too',
  'apiextensions.crossplane.io/composed*':
    'applies the resources that a Composition renders, and its hash stands for the one composite that they belong to',
  'apiextensions.crossplane.io/composite': "writes a composite's list of resources, and the status from its functions",
  'apiextensions.crossplane.io/claim': 'copies the spec, labels and annotations of a claim to its composite',
  'apiextensions.crossplane.io/managed': 'writes the CRD of a ManagedResourceDefinition',
  'managed.crossplane.io/api-simple-reference-resolver':
    'fills in the fields of a managed resource that a reference or a selector stands for',
  crossplane: 'writes finalizers, conditions and revisions, and in Resources mode the composed resources too',
};
