import { ask } from '../state/bridge';
import { notices } from '../ui/notices.svelte';

export async function exportCampaign(id: string): Promise<void> {
  const file = await ask('exportCampaign', { id });
  if (file) notices.say(`Exported as ${file}`);
}
