import { randomBytes } from 'node:crypto';
import { foundCampaign } from '@vigil/rules/campaign/founding';
import { playSample } from '@vigil/rules/campaign/sample';
import type { Founding } from '@vigil/rules/campaign/schema';
import type { Ledger, Saved } from '../storage/format';
import { appended } from './time-travel';

const EMPTY_LEDGER: Ledger = { next: 1, floor: 0, live: [], redo: [], segments: [], entries: [] };

const newSeed = (): string => randomBytes(16).toString('hex');

export function newCampaign(founding: Founding, seed = newSeed()): Saved {
  return { state: foundCampaign(founding, seed), ledger: EMPTY_LEDGER, waiting: null };
}

export function sampleCampaign(): Saved {
  const { state, deeds } = playSample();
  return { state, ledger: appended(EMPTY_LEDGER, deeds), waiting: null };
}
