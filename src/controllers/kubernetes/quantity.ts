/** The size that a quantity such as `5Gi` stands for. It is NaN if there is none, so that every comparison fails. */
export function bytesOf(quantity: string | undefined): number {
  const [, amount, unit = '', binary] = /^([\d.]+)(?:([kKMGTPE])(i)?)?$/.exec(quantity ?? '') ?? [];
  return Number(amount) * (binary ? 1024 : 1000) ** (unit === '' ? 0 : 'KMGTPE'.indexOf(unit.toUpperCase()) + 1);
}
