/** What an owner's controller does when one of its children is deleted or edited. */
export interface ReconcilePolicy {
  /**
   * Whether it creates a deleted child again.
   * - `always`: yes, under the same name.
   * - `while-owner-lives`: yes, under the same name, but a recreated owner would choose a new name.
   * - `with-owner`: only when the owner is itself recreated.
   * - `replacement`: yes, under another name, as a ReplicaSet does.
   */
  readonly restores: 'always' | 'while-owner-lives' | 'with-owner' | 'replacement' | 'never';
  /**
   * Which edits it undoes.
   * - `own-fields`: edits to the fields that it sets.
   * - `kubectl-fields`: those, and any field that kubectl added.
   * - `next-run`: none until something else makes it apply the child again.
   */
  readonly reverts: 'own-fields' | 'kubectl-fields' | 'next-run' | 'never';
  /** It keeps doing so while the owner is Terminating. */
  readonly duringDeletion?: boolean;
  /** When it acts, as a phrase: `at its next reconcile, within 10m`. */
  readonly when: string;
}
