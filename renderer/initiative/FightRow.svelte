<script lang="ts">
  import type { RuleSet } from '@vigil/rules/model/rule-set';
  import { paceOf } from '@vigil/rules/rules/character/scores';
  import { damageInBrief } from '@vigil/rules/text/figure-words';
  import { armourClassText, tagsOf, thac0Text } from '@vigil/rules/text/tags';
  import { useGame } from '../state/game.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import HpBar from '../widgets/HpBar.svelte';
  import Tags from '../widgets/Tags.svelte';
  import ActionPicker from './ActionPicker.svelte';
  import CountPicker from './CountPicker.svelte';
  import MonsterChips from './MonsterChips.svelte';
  import type { Row } from './rows';

  const { row, rules, declaring, now }: { row: Row; rules: RuleSet; declaring: boolean; now: number } =
    $props();
  const { selection } = useGame();
  const ids = $derived(row.members.map(({ id }) => id));
  const first = $derived(row.members[0]);
  const monster = $derived(first?.monster);
  const selected = $derived(!row.later && ids.every((id) => selection.ids.has(id)));
  const pace = $derived(first ? paceOf(first) : 1);
  const attacks = $derived(
    [
      monster?.attacks && monster.attacks !== '1' && !monster.damage.includes('/') && `${monster.attacks} ×`,
      monster && damageInBrief(monster),
      pace !== 1 && row.band.action?.kind !== 'weapon' && (pace > 1 ? '(twice)' : '(half)'),
    ]
      .filter(Boolean)
      .join(' '),
  );
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the arrow keys select from anywhere) -->
<div
  role="row"
  class={[row.band.side, row.tie && `tie ${row.tie}`, { spent: row.done || row.idle }]}
  aria-label={row.later ? `${row.name}, ${row.later}` : row.name}
  aria-current={row.acting || undefined}
  aria-selected={selected}
  data-who={ids.length === 1 && !row.later ? ids[0] : undefined}
  onclick={(event) => selection.click(ids, event)}
>
  <span role="gridcell" class="count">
    <Dropdown
      subject={row.key}
      label="Count {row.count}: {row.sum}"
      class="bare slim {row.count.startsWith('d') ? 'muted' : ''}"
      data-tip={row.sum}
    >
      {#snippet face()}{row.count}{/snippet}
      <CountPicker {row} />
    </Dropdown>
  </span>
  <span role="rowheader" class="name clip" title={row.name}>{row.name}</span>
  {#if row.later}
    <span role="gridcell" class="later clip">{row.later}</span>
  {:else if first}
    <span role="gridcell" class="action">
      <Dropdown subject={row.key} label="Action: {row.action || 'none'}" class="bare slim" title={row.action}>
        {#snippet face()}
          <span class={['clip', { lost: row.band.spellLost, muted: !row.action }]}>
            {row.action || (declaring && !row.idle ? 'declare…' : '–')}
          </span>
        {/snippet}
        <ActionPicker band={row.band} who={ids} />
      </Dropdown>
    </span>
    <span role="gridcell" class="condition">
      {#if ids.length > 1}
        <MonsterChips members={row.members} {rules} {now} />
      {:else}
        <span class="hp"><HpBar creature={first} /></span>
        <Tags tags={tagsOf(first, rules, now)} />
      {/if}
      <Tags tags={row.band.situations.map((text) => ({ text, tone: 'plain' }))} />
      {#if row.next}<Tags tags={[{ text: `next round: ${row.next}`, tone: 'plain' }]} />{/if}
    </span>
    <span role="gridcell" class="right">{armourClassText(first)}</span>
    <span role="gridcell" class="right">{thac0Text(first)}</span>
    <span
      role="gridcell"
      class="attacks small"
      data-tip={monster &&
        [monster.damage, `HD ${monster.hitDice}`, monster.special, monster.notes].filter(Boolean).join('\n')}
    >
      {#each attacks.split(/(?<=\/)/) as part, i (i)}{part}<wbr />{/each}
    </span>
  {/if}
</div>

<style>
  [role='row'] {
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    column-gap: var(--s3);
    min-height: var(--row);
    padding-inline: var(--s3) var(--s5);
    border-bottom: 1px solid var(--rule);
    cursor: default;
    user-select: none;
  }
  .spent {
    color: var(--muted);
  }
  .foes .name {
    font-weight: 450;
  }
  .party .name {
    font-weight: 700;
  }

  /* The turn is a solid mark and a lit row; the selection is a cool wash in an outline. */
  [aria-current] {
    background: var(--hover);
  }
  [aria-current] .count {
    margin-left: calc(-1 * var(--s3));
    background: var(--ink);
    color: var(--ground);
    clip-path: polygon(0 0, calc(100% - 7px) 0, 100% 50%, calc(100% - 7px) 100%, 0 100%);
  }
  [aria-current] .count > :global(button:hover) {
    background: none;
  }
  [aria-selected='true'] {
    background: var(--chosen-wash);
    box-shadow: inset 0 0 0 1px var(--chosen);
  }

  .count {
    display: flex;
    align-items: center;
    align-self: stretch;
    justify-content: end;
  }
  .count > :global(button) {
    padding-inline: var(--s2) var(--s4);
    font-size: var(--text-md);
    font-weight: 650;
  }
  .count > :global(button.muted) {
    font-size: var(--text-sm);
    font-weight: 400;
  }
  .tie {
    position: relative;
  }
  .tie::before {
    position: absolute;
    inset: 0 auto 0 var(--s6);
    width: var(--s2);
    border: solid var(--muted);
    border-width: 0 0 0 1px;
    content: '';
  }
  .tie.first::before {
    top: 30%;
    border-top-width: 1px;
  }
  .tie.last::before {
    bottom: 30%;
    border-bottom-width: 1px;
  }
  .action {
    display: flex;
    margin-left: calc(-1 * var(--s3));
  }
  .action > :global(button) {
    min-width: 0;
    font-weight: 400;
  }
  .later {
    color: var(--muted);
    font-size: var(--text-sm);
  }
  .lost {
    text-decoration: line-through;
  }
  .condition {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--s1) var(--s2);
    padding-block: 1px;
  }
  .hp {
    width: 8.8em;
  }
  .attacks {
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .right {
    text-align: right;
  }
</style>
