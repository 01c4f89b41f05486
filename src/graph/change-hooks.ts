/** What a controller knows about manifests in a repository, and about changes to its objects. */
export type ChangeHooks = object;
