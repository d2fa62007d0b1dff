/** Ids are minted before a command runs, so that replaying it makes the same ones. */
export function mintId(kind: string): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return `${kind}-${high.toString(36)}${low.toString(36)}`;
}
