type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A key as the menu writes it, such as `Mod+Shift+F`. */
export function chordOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Press, mac: boolean): string {
  const mod = mac ? metaKey : ctrlKey;
  if (key === '?' && !mod) return key;
  // By position where the layout has no such letter or needs Shift for its digits. Plus and minus zoom, wherever they lie.
  const placed = mod && !/^[a-z+=-]$/i.test(key) ? /^(?:Digit|Key)(.)$/.exec(code)?.[1] : undefined;
  const name =
    key === ' ' ? 'Space' : key.length === 1 ? (placed ?? key.toUpperCase()) : key.replace('Arrow', '');
  const shifted = shiftKey && !/^\d$/.test(key);
  return [mod && 'Mod', altKey && 'Alt', shifted && 'Shift', name].filter(Boolean).join('+');
}
