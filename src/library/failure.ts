/** Wrong usage, no such object, or nothing readable: exit code 2, with a message and no stack trace. */
export class Failure extends Error {
  override readonly name = 'Failure';

  constructor(
    message: string,
    /** Further lines. */
    readonly details: readonly string[] = [],
  ) {
    super(message);
  }
}
