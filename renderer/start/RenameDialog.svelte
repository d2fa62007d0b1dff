<script lang="ts">
  import { untrack } from 'svelte';
  import { ask } from '../state/bridge';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';

  const { id, name, renamed }: { id: string; name: string; renamed: () => Promise<void> } = $props();
  let typed = $state(untrack(() => name));

  async function submit(): Promise<boolean> {
    const done = (await ask('rename', { id, name: typed })) !== undefined;
    await renamed();
    return done;
  }
</script>

<Dialog title="Rename the campaign" size="narrow" {submit}>
  <Field label="Name" bind:value={typed} />
  {#snippet buttons()}<button class="primary">Rename</button>{/snippet}
</Dialog>
