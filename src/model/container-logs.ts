/** Where a bundle keeps one log of one container. */
export interface ContainerLog {
  readonly namespace: string;
  readonly pod: string;
  /** Undefined when the bundle does not say which of the Pod's containers wrote the log. */
  readonly container: string | undefined;
  /** The log of the run before the last restart, as `kubectl logs --previous` prints it. */
  readonly previous: boolean;
  readonly file: string;
  /** The line of the file at which the log starts. It is 1 unless the file holds several logs. */
  readonly line: number;
}

export interface LogText {
  /** Not masked. Each line ends with a line break. Empty if the log could not be read. */
  readonly text: string;
  /** The line of the file at which `text` starts. */
  readonly line: number;
  /** Why some of what was asked for is missing, as a clause, such as "the gzip data is truncated". */
  readonly problem?: string;
}

/** The container logs of a capture. Loading only notes where they are. */
export interface ContainerLogs {
  /** The logs of one Pod, in order of container, with the current log before the previous one. */
  find(namespace: string, pod: string): readonly ContainerLog[];
  /** Reads logs, or their last `tail` lines, in the order given. One call reads each archive only once. */
  read(logs: readonly ContainerLog[], options?: { readonly tail?: number }): Promise<LogText[]>;
}
