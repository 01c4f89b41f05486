/** The items in lists of this size, each with its position. */
export function* batches<T>(items: Iterable<T>, size: number): Iterable<[number, T[]]> {
  let position = 0;
  let batch: T[] = [];
  for (const item of items) {
    if (batch.push(item) < size) continue;
    yield [position++, batch];
    batch = [];
  }
  if (batch.length > 0) yield [position, batch];
}
