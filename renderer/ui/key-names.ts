export const MAC = navigator.userAgent.includes('Macintosh');

export function keyName(keys: string): string {
  return keys
    .replace('Mod', MAC ? 'Cmd' : 'Ctrl')
    .replace('Alt', MAC ? 'Option' : 'Alt')
    .replace('Left', '←')
    .replace('Right', '→');
}
