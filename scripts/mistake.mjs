/** A mistake in a file that a contributor wrote. The message says which file, and what to change. */
export class Mistake extends Error {}

/** Runs a script's work. A `Mistake` ends it with the message alone, because a stack trace would not help. */
export async function explainingMistakes(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    console.error(`error: ${error.message}`);
    process.exit(1);
  }
}
