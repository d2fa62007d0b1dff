<script lang="ts">
  import { MARKS, type MarkId } from './marks';

  const { mark }: { mark: MarkId } = $props();
</script>

<!-- A chart has hundreds of these, and Lucide's font paints them many times faster than its drawings. -->
<i class={MARKS[mark].tone} aria-hidden="true" data-glyph={String.fromCodePoint(MARKS[mark].glyph)}></i>

<style>
  @font-face {
    font-family: Lucide;
    font-display: block;
    src: url('lucide-static/font/lucide.woff2');
  }
  i {
    flex: none;
    font: normal 400 var(--icon) / 1 Lucide;
  }
  i::before {
    content: attr(data-glyph);
  }
</style>
