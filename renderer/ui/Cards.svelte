<script lang="ts" generics="T extends string">
  interface Props {
    legend: string;
    value: T;
    choices: { id: T; label: string; line: string }[];
    columns: number;
  }

  /** One choice among a few, each explained in a line. */
  let { legend, value = $bindable(), choices, columns }: Props = $props();
  const name = $props.id();

  // The radio shows `value` and nothing else, so a refused choice never looks taken.
  function choose(event: MouseEvent, id: T): void {
    const radio = event.currentTarget as HTMLInputElement;
    if (id !== value) value = id;
    if (value === id) return;
    radio.checked = false;
    for (const other of radio.closest('fieldset')?.querySelectorAll('input') ?? [])
      other.checked = other.value === value;
  }
</script>

<fieldset>
  <legend>{legend}</legend>
  <div style:grid-template-columns="repeat({columns}, 1fr)">
    {#each choices as { id, label, line } (id)}
      <label class="card">
        <input type="radio" {name} value={id} checked={value === id} onclick={(event) => choose(event, id)} />
        <span class="name">{label}</span>
        <span class="muted small">{line}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    gap: var(--s3);
  }
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: var(--s1) var(--s3);
    padding: var(--s3) var(--s4);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--ink);
    background: var(--raised);
  }
  .small {
    grid-column: 1 / -1;
  }
</style>
