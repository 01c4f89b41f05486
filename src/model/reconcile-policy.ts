/** What a working owner does about a child that is deleted or edited. */
export interface ReconcilePolicy {
  /**
   * `always`: under the same name. `while-owner-lives`: the same, but a new owner would choose a new name.
   * `with-owner`: only when the owner is itself made anew. `replacement`: under another name.
   */
  readonly restores: 'always' | 'while-owner-lives' | 'with-owner' | 'replacement' | 'never';
  /** `own-fields`: those that it sets. `kubectl-fields`: also whatever kubectl added. `next-run`: not unprompted. */
  readonly reverts: 'own-fields' | 'kubectl-fields' | 'next-run' | 'never';
  /** It goes on while the owner is itself being deleted. */
  readonly duringDeletion?: boolean;
  /** When it acts, as a phrase: `at its next pass, within 10m`. */
  readonly when: string;
}
