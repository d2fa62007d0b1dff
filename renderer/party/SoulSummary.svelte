<script lang="ts">
  import { PATHS } from '@vigil/rules/model/paths';
  import type { Soul } from '@vigil/rules/model/soul-schema';

  const { soul }: { soul: Soul } = $props();
  const path = $derived(soul.path && PATHS[soul.path]);
  const details = $derived([
    soul.rites ? 'buried with rites' : 'no rites',
    soul.graveGoods && `grave goods: ${soul.graveGoods}`,
    soul.effigies && `effigies: ${soul.effigies}`,
    soul.figure && `${path?.figure?.toLowerCase()}: ${soul.figure}`,
    soul.manner,
    ...soul.checklist.map(
      ({ text, mark }) => `${text}: ${mark === null ? 'open' : path?.checklist[mark ? 'yes' : 'no']}`,
    ),
    soul.notes,
  ]);
</script>

<li>
  <b>{path?.name ?? 'In the grave'}{soul.ending ? `: ${soul.ending}` : ''}.</b>
  <span class="muted">{details.filter(Boolean).join(' · ')}</span>
</li>
