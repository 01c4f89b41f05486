/** Gives each distinct text a number, so that it is stored once. */
export class Numbering {
  readonly numbers = new Map<string, number>();

  readonly numberOf = (text: string): number => {
    const number = this.numbers.get(text) ?? this.numbers.size;
    this.numbers.set(text, number);
    return number;
  };
}
