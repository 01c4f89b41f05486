// What one run of the command reads from and writes to. Commands use this, and never `process`.
import { safe, withoutWorkflowCommands, type Screen } from '../reporters/text.js';
import type { DefaultInput } from './default-input.js';
import { Progress } from './progress.js';

const CHUNK = 1 << 16;

export interface Output {
  /** A promise that it returns is awaited, so that a slow reader holds back a long answer. */
  write(text: string): unknown;
  /** Whether this is a terminal, which gets colours and a progress line. */
  readonly isTTY?: boolean;
  readonly columns?: number;
}

export interface Io {
  readonly stdout: Output;
  readonly stderr: Output;
  /** What the path `-` reads. This and the next two default to those of the process. */
  readonly stdin?: AsyncIterable<Uint8Array>;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** The input of a command that names none. */
  readonly defaultInput?: DefaultInput;
  /** Called when an input has been read, before it is analysed. */
  readonly onInputRead?: () => void;
}

/** Once `main` has entered the working directory, a command only needs the rest. */
export type CommandIo = Omit<Io, 'cwd'> & Required<Pick<Io, 'env'>>;

/** Resolves to the exit code. Calls may overlap. */
export type RunCommand = (argv: readonly string[], io: CommandIo) => Promise<number>;

export class Context {
  /** 1 means that a guard did not pass. Errors are thrown instead, and `main` makes them exit code 2. */
  exitCode = 0;
  readonly progress: Progress;

  constructor(
    readonly argv: readonly string[],
    readonly io: CommandIo,
    /** For `shell` and `mcp`, which run other commands. */
    readonly runCommand: RunCommand,
  ) {
    this.progress = new Progress(io.stderr);
  }

  get screen(): Screen {
    const { isTTY = false, columns = 0 } = this.io.stdout;
    const width = isTTY && columns > 0 ? columns : 80;
    return {
      width: Math.min(Math.max(width, 60), 140),
      colour: isTTY && !this.io.env.NO_COLOR && this.io.env.TERM !== 'dumb',
    };
  }

  /** Writes lines to standard output. */
  async write(lines: Iterable<string>): Promise<void> {
    let chunk = '';
    for (const line of lines) {
      chunk += `${line}\n`;
      if (chunk.length < CHUNK) continue;
      await this.writeText(withoutWorkflowCommands(chunk));
      chunk = '';
    }
    await this.writeText(withoutWorkflowCommands(chunk));
  }

  async writeText(text: string): Promise<void> {
    this.progress.clear();
    await this.io.stdout.write(text);
  }

  /** Writes one line to standard error. */
  warn(line: string): void {
    this.progress.clear();
    this.io.stderr.write(withoutWorkflowCommands(`${safe(line)}\n`));
  }
}
