<script lang="ts">
  import { figure } from '@vigil/rules/base/phrases';
  import { hpOf } from '@vigil/rules/model/creature';
  import type { Creature } from '@vigil/rules/model/creature-schema';

  const { creature }: { creature: Creature } = $props();
  const share = $derived(Math.max(0, hpOf(creature) / creature.maxHp));
</script>

<span class="hp line">
  <span class={['figures', { blood: creature.hp <= 0 && !creature.death, grave: creature.death }]}>
    <b>{figure(hpOf(creature))}</b>/{creature.maxHp}
  </span>
  <span class="track"><span class={{ low: share <= 0.25 }} style:width="{share * 100}%"></span></span>
  {#if creature.tempHp > 0}<span class="mending small" data-tip="Temporary hit points">
      +{creature.tempHp}
    </span>{/if}
</span>

<style>
  .hp {
    white-space: nowrap;
  }
  .figures {
    min-width: 3.9em;
    text-align: right;
  }
  b {
    font-weight: 650;
  }
  .track {
    flex: 0 1 88px;
    min-width: var(--s6);
    height: var(--s2);
    border-radius: var(--s1);
    background: var(--rule);
  }
  .track span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--muted);
  }
  .track .low {
    background: var(--amber);
  }
</style>
