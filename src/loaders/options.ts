export interface LoadOptions {
  /** What the path `-` reads. The default is the process's standard input. */
  stdin?: AsyncIterable<Uint8Array>;
  /** Overrides what the input shows about which kinds were collected. */
  coverage?: 'complete' | 'partial';
  /** Record the SHA-256 of each input. */
  hash?: boolean;
  /** Keeps the text of large files in memory, for an answer that gives the lines of most objects, as a report does. */
  keepText?: boolean;
  /** Globs for files and folders to leave out of a directory or an archive. */
  ignore?: readonly string[];
  /** Reads a folder of manifests as a deployer would, for a side of a diff. It has no effect on a capture. */
  asRepository?: boolean;
  /** The one object that is to be printed. The files of a must-gather that have no bearing on it are left out. */
  lookup?: Lookup;
  /** Multiplies the limits on size, nesting and expansion. */
  limitFactor?: number;
  /** Called after each file, and every few megabytes of a large one. */
  onProgress?: (progress: Progress) => void;
}

export interface Progress {
  /** The bytes of text that were read so far, after unpacking. */
  readonly bytes: number;
  readonly objects: number;
}

export interface Lookup {
  /** As kubectl names it. */
  readonly kind: string;
  readonly name: string;
}
