<script lang="ts">
  import { counted } from '@vigil/rules/base/phrases';
  import type { CopyStatus } from '@vigil/rules/ipc';
  import { when } from '../ui/when';

  const { place, status, checking }: { place: string; status: CopyStatus; checking: boolean } = $props();
  const { wholeAt, mended, problem } = $derived(status);
</script>

<tr>
  <th scope="row">{place}</th>
  <td>
    {#if problem}<span class="blood">{problem}</span>{/if}
    <span class={wholeAt && !problem ? 'mending' : 'muted'}>
      {wholeAt ? `Last found whole ${when(wholeAt)}.` : 'Not yet found whole.'}
    </span>
    <span class="muted">
      {mended > 0 ? `${counted(mended, 'file')} mended so far.` : ''}
      {checking ? 'Checking…' : ''}
    </span>
  </td>
</tr>

<style>
  th,
  td {
    text-align: left;
    vertical-align: baseline;
  }
  th {
    padding-left: 0;
    white-space: nowrap;
  }
  td {
    width: 100%;
  }
</style>
