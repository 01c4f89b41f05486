/** Gives each distinct text a number, so that it is stored once. */
export class Numbering {
  readonly numbers = new Map<string, number>();

  readonly numberOf = (text: string): number => {
    let number = this.numbers.get(text);
    if (number === undefined) this.numbers.set(text, (number = this.numbers.size));
    return number;
  };
}
