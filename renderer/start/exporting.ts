import { ask } from '../common/bridge';
import { notices } from '../common/notices.svelte';

export async function exportCampaign(id: string): Promise<void> {
  const file = await ask('exportCampaign', { id });
  if (file) notices.say(`Exported as ${file}`);
}
