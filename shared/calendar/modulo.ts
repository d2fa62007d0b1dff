/** Unlike `%`, never negative, so that cycles run on unbroken before year 1. */
export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}
