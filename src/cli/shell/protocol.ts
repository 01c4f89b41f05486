// What a command inside `ownergraph shell` and the waiting parent say to each other: one line of JSON for each message.
import type { DefaultInput } from '../default-input.js';

/** Holds the path of the parent's socket. */
export const SOCKET_VARIABLE = 'OWNERGRAPH_SHELL';

export interface Terminal {
  readonly isTTY?: boolean;
  readonly columns?: number;
}

/** The client sends this once. */
export interface Request {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly stdout: Terminal;
}

/** The parent answers with any amount of output and then an exit code, or else only with `runYourself`. */
export type Reply =
  | { readonly stdout: string }
  | { readonly stderr: string }
  | { readonly exitCode: number }
  | { readonly runYourself: Pick<DefaultInput, 'paths' | 'options'> };

export async function* readMessages<Message>(socket: AsyncIterable<string>): AsyncGenerator<Message> {
  let pending = '';
  for await (const chunk of socket) {
    const [first = '', ...rest] = chunk.split('\n');
    pending += first;
    for (const next of rest) {
      yield JSON.parse(pending) as Message;
      pending = next;
    }
  }
}
