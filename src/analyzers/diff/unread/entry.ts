import type { Resource } from '../../../graph/resource.js';

/** A changed file whose effect on the cluster is not known, or is known only in part. */
export interface Unread {
  file: string;
  /** Why it could not be followed, as a clause. */
  reason: string;
  /** The way to have it read. */
  remedy: string;
  /**
   * What the merge removes, renames or switches off there, as a clause that follows "The merge". It is null if the
   * change does none of these, as with a new image or version. Such a change passes.
   */
  risk: string | null;
}

/** The same, with what is needed to report it. */
export interface UnreadChange extends Omit<Unread, 'risk'> {
  readonly risk?: string;
  /** The deployer that it goes through, if that is known. */
  readonly deployer?: Resource;
  /** The name of the chart that was not rendered. */
  readonly chart?: string;
}

/** A change that Git shows, and that is in no file of the input. */
export type UnseenPath =
  | { readonly file: string; readonly kind: 'outside' }
  | { readonly file: string; readonly kind: 'submodule'; readonly change: 'adds' | 'moves' | 'removes' };
