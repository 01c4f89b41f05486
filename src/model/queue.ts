/** First in, first out, without the cost of shifting an array. */
export class Queue {
  private readonly tasks: (() => void)[] = [];
  private head = 0;

  add(task: () => void): void {
    this.tasks.push(task);
  }

  take(): (() => void) | undefined {
    return this.head < this.tasks.length ? this.tasks[this.head++] : undefined;
  }
}
