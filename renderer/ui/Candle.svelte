<script lang="ts"></script>

<svg viewBox="0 0 24 40" aria-hidden="true">
  <path class="flame" d="M12 1c1.2 4.6 5 7.2 5 11.2a5 5 0 0 1-10 0C7 8.2 11 6 12 1Z" />
  <path d="M7.5 20.5 16.5 19v16h-9ZM2 37h20v2H2Z" />
</svg>

<style>
  svg {
    flex: none;
    height: 1em;
    fill: currentColor;
  }
  .flame {
    fill: var(--flame);
  }
</style>
