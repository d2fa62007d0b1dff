import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The paths of all the files under a folder, in a fixed order. */
export function pathsUnder(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
}

export const bytesUnder = (folder) => pathsUnder(folder).reduce((sum, path) => sum + statSync(path).size, 0);
export const textOf = (path) => readFileSync(path, 'utf8');
export const edit = (path, change) => writeFileSync(path, change(textOf(path)));
export const cutShort = (path) => edit(path, (text) => text.slice(0, text.length / 2));

/** It is still JSON of the right shape, so only a checksum can tell. */
export const changeADigit = (path) =>
  edit(path, (text) =>
    /:\d/.test(text)
      ? text.replace(/(.*:)(\d)/s, (_, before, digit) => `${before}${digit === '7' ? 8 : 7}`)
      : `${text} `,
  );
