import { ask } from '../state/bridge';
import { shell } from '../state/shell.svelte';
import { notices } from '../ui/notices.svelte';

export async function exportCampaign(id: string): Promise<void> {
  const exported = await ask('exportCampaign', { id });
  if (exported?.lacks)
    shell.warn(
      `Exported as ${exported.file}, but without ${exported.lacks}, of which no sound copy is left. The rest is whole.`,
    );
  else if (exported) notices.say(`Exported as ${exported.file}`);
}
