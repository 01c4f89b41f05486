// Apart from the collector, so that the library's types do not need Node's.
export interface Progress {
  /** Of text, after unpacking. */
  readonly bytes: number;
  readonly objects: number;
}
