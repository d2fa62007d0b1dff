<script lang="ts">
  import { MARKS } from './marks';
</script>

<svg class="unseen" aria-hidden="true">
  {#each Object.entries(MARKS) as [id, { icon: Icon }] (id)}<symbol id="mark-{id}">
      <Icon size="100%" />
    </symbol>{/each}
</svg>

<style>
  svg {
    --icon: 100%;
  }
</style>
