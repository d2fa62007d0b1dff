<script lang="ts">
  import { MARKS, type MarkId } from './marks';

  const { mark }: { mark: MarkId } = $props();
</script>

<!-- A chart has hundreds of these, so each is drawn once in `MarkSprites` and only named here. -->
<svg class="lucide {MARKS[mark].tone}" aria-hidden="true"><use href="#mark-{mark}" /></svg>
