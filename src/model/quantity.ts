// See https://kubernetes.io/docs/reference/kubernetes-api/common-definitions/quantity/.
const QUANTITY = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)(?:([numkKMGTPE])|([KMGTPE])i)?$/;

/** The number that a quantity such as `5Gi` or `500m` stands for. It is NaN for other text, so every comparison fails. */
export function parseQuantity(quantity: string | undefined): number {
  const [, amount, decimal = ' ', binary] = QUANTITY.exec(quantity ?? '') ?? [];
  if (binary !== undefined) return Number(amount) * 1024 ** ' KMGTPE'.indexOf(binary);
  return Number(amount) * 1000 ** ('num kMGTPE'.indexOf(decimal.replace('K', 'k')) - 3);
}
