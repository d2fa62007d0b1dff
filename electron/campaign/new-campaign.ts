import { randomBytes } from 'node:crypto';
import { createCampaign } from '@vigil/rules/commands/new-campaign';
import { playSample } from '@vigil/rules/history/sample';
import type { CampaignSetup } from '@vigil/rules/model/campaign-schema';
import { EMPTY_INDEX, type History, type Saved } from '../storage/format';
import { appended } from './time-travel';

const EMPTY_HISTORY: History = {
  next: 1,
  floor: 0,
  live: [],
  redo: [],
  index: EMPTY_INDEX,
  upgrades: [],
  entries: [],
};

const newSeed = (): string => randomBytes(16).toString('hex');

export function newCampaign(setup: CampaignSetup, seed = newSeed()): Saved {
  return { state: createCampaign(setup, seed), history: EMPTY_HISTORY, waiting: null };
}

export function sampleCampaign(): Saved {
  const { state, newEntries } = playSample();
  return { state, history: appended(EMPTY_HISTORY, newEntries), waiting: null };
}
