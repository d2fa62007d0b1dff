// Each file once came in wrongly or not at all. `expected.json` holds part of what `inspect` must print for it.

import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { inspect } from '../../scripts/inspection';
import { sample } from './reading';

it.each(Object.entries(JSON.parse(sample('expected.json'))))(
  'reads %s',
  async (name, { kind, days, expect: right }) => {
    const { listed } = await inspect(kind, fileURLToPath(new URL(`files/${name}`, import.meta.url)), days);
    // An odd last entry may come in, or be named as left out.
    expect(name.startsWith('one-odd') ? listed.slice(0, right.length) : listed).toMatchObject(right);
  },
);
