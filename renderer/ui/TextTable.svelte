<script lang="ts">
  const { headings, rows }: { headings: string[]; rows: (string | number)[][] } = $props();
</script>

<table>
  <thead>
    <tr>
      {#each headings as heading (heading)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, i (i)}
      <tr>
        {#each row as cell, j (j)}<td>{cell}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
