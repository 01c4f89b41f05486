/** A mistake in the request, such as a wrong config or an input with no object. The command prints it and exits 2. */
export class Failure extends Error {
  override readonly name = 'Failure';

  constructor(
    message: string,
    /** More lines to print below the message. */
    readonly details: readonly string[] = [],
  ) {
    super(message);
  }
}
