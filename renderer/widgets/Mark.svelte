<script lang="ts">
  import { MARKS, type MarkId } from './marks';

  const { mark }: { mark: MarkId } = $props();
</script>

<i class={MARKS[mark].tone} aria-hidden="true" data-glyph={String.fromCodePoint(MARKS[mark].glyph)}></i>

<style>
  i {
    flex: none;
    font: normal 400 var(--icon) / 1 Lucide;
  }
  i::before {
    content: attr(data-glyph);
  }
</style>
