<script lang="ts">
  interface Props {
    text: string;
    /** Absent when the draft is already in the form. */
    resume?: () => void;
    discard: () => void;
  }

  const { text, resume, discard }: Props = $props();
</script>

<p class="banner wrap">
  <span class="grow">{text}</span>
  {#if resume}<button type="button" class="slim" onclick={resume}>Bring it back</button>{/if}
  <button type="button" class="slim" onclick={discard}>Discard it</button>
</p>
