<script lang="ts">
  import { capitalised, figure } from '@vigil/rules/base/phrases';
  import { actionName } from '@vigil/rules/model/actions';
  import type { Campaign } from '@vigil/rules/model/campaign-schema';
  import { isAilment } from '@vigil/rules/model/conditions';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { xpOf } from '@vigil/rules/rules/character/experience';
  import { spellOf } from '@vigil/rules/rules/character/spellcasting';
  import { findBand, jointName } from '@vigil/rules/rules/combat/bands';
  import { companiesOf, moraleOf } from '@vigil/rules/rules/combat/morale';
  import { routineOf } from '@vigil/rules/rules/combat/routine';
  import { damageWords } from '@vigil/rules/text/attack-words';
  import { xpWords } from '@vigil/rules/text/spoils-words';
  import { conditionWords } from '@vigil/rules/text/condition-words';
  import {
    armourClassExplained,
    callingWords,
    damageExplained,
    spellWords,
    thac0Explained,
  } from '@vigil/rules/text/figure-words';
  import { termsOf } from '@vigil/rules/text/line';
  import { useGame } from '../state/game.svelte';
  import SaveTable from '../widgets/SaveTable.svelte';
  import AttackMenu from './AttackMenu.svelte';
  import MoraleMenu from './MoraleMenu.svelte';
  import SaveMenu from './SaveMenu.svelte';

  /** One character, or monsters whose figures are alike. */
  const { members, campaign }: { members: Creature[]; campaign: Campaign } = $props();
  const game = useGame();
  const first = $derived(members[0] as Creature);
  const who = $derived(members.map(({ id }) => id));
  const name = $derived(jointName(members));
  const band = $derived(findBand(campaign.fight, first.id));
  const routine = $derived(routineOf(first, campaign, { band }));
  const attacks = $derived(
    routine.flatMap((attack, i) => {
      const alike = routine.filter((other) => damageWords(other) === damageWords(attack));
      return routine.indexOf(alike[0] ?? attack) === i ? { attack, times: alike.length } : [];
    }),
  );
  const weapon = $derived(band?.action?.kind === 'weapon' ? band.action : first.usualAction);
  const spell = $derived(band?.action?.kind === 'spell' && spellOf(first, band.action.name));
  const company = $derived(companiesOf(campaign).find(({ standing }) => standing.includes(first)));
  const morale = $derived(company && moraleOf(company));
  const [thac0, armed] = $derived([thac0Explained(first), thac0Explained(first, routine[0])]);
  const figures = $derived([
    { label: 'AC', ...armourClassExplained(first) },
    { label: 'THAC0', ...thac0 },
    {
      label: 'Morale',
      value: morale?.rating === undefined ? undefined : figure(morale.holdsOn),
      why: [`It holds on 2d10 at or under ${morale?.rating}${termsOf(morale?.modifiers ?? [])}`],
    },
  ]);
  const conditions = $derived(
    members.slice(0, 12).flatMap((member) => member.conditions.map((condition) => ({ member, condition }))),
  );
  const notes = $derived([first.monster?.notes, first.notes].filter(Boolean).join('\n'));
</script>

<article class="card" aria-label="{name} in brief">
  <header class="wrap">
    <h2 class="name clip">{name}</h2>
    <span class="muted">
      {callingWords(first)}{first.role === 'monster'
        ? `, ${xpWords(xpOf(first))}`
        : ''}{campaign.fight?.leaders?.includes(first.id) ? ', leader' : ''}
    </span>
    {#each figures as { label, value, why } (label)}
      {#if value}<span class="figure" data-tip={why?.join('\n')}>{label} <b>{value}</b></span>{/if}
    {/each}
    <span class="push line">
      <AttackMenu {who} />
      <SaveMenu {who} />
      {#if company}<MoraleMenu {who} rating={morale?.rating} />{/if}
    </span>
  </header>
  <dl>
    <dt class="eyebrow">Attacks</dt>
    <dd class="wrap">
      {#if weapon?.kind === 'weapon' && routine.some((attack) => attack.name === weapon.name)}<span>
          {capitalised(actionName(weapon))}:
        </span>{/if}
      {#each attacks as { attack, times }, i (i)}
        <span class={{ muted: !attack.dice }} data-tip={damageExplained(attack).join('\n') || undefined}>
          {times > 1 ? `${times} × ` : ''}{damageWords(attack)}{i < attacks.length - 1 ? ';' : ''}
        </span>
      {/each}
      {#if armed.value !== thac0.value}<span data-tip={armed.why.join('\n')}>
          at THAC0 <b>{armed.value}</b>
        </span>{/if}
    </dd>
    {#if spell && spellWords(first, spell)}<dt class="eyebrow">Casting</dt>
      <dd>{capitalised(spell.name)}: {spellWords(first, spell)}</dd>{/if}
    {#if first.monster?.special}<dt class="eyebrow">Special</dt>
      <dd>{first.monster.special}</dd>{/if}
    {#if conditions.length > 0}
      <dt class="eyebrow">Under</dt>
      <dd>
        {#each conditions.slice(0, 8) as { member, condition }, i (i)}<p>
            <b class={{ warning: isAilment(condition) }}>
              {condition.name}{members.length > 1 ? ` (${member.name})` : ''}:
            </b>
            {conditionWords(condition, campaign.minute)}
          </p>{/each}
        {#if conditions.length > 8}<p class="muted">And {conditions.length - 8} more.</p>{/if}
      </dd>
    {/if}
    {#if notes}<dt class="eyebrow">Notes</dt>
      <dd class="notes">{notes.slice(0, 1000)}</dd>{/if}
  </dl>
  <div class="saves">
    <SaveTable creature={first} roll={(against) => game.run({ type: 'save', who, against, modifier: 0 })} />
  </div>
</article>

<style>
  article {
    display: grid;
    gap: var(--s3);
    grid-template-columns: minmax(0, 1fr);
    padding-block: var(--s3);
  }
  header {
    column-gap: var(--s4);
  }
  h2 {
    max-width: 14em;
    font-size: var(--text-lg);
  }
  .figure {
    color: var(--muted);
  }
  .figure b {
    color: var(--ink);
  }
  dl {
    display: grid;
    grid-template-columns: 5.5em minmax(0, 1fr);
    align-items: baseline;
    gap: var(--s2) var(--s3);
  }
  dd {
    column-gap: var(--s2);
    overflow-wrap: anywhere;
  }
  .notes {
    white-space: pre-line;
  }
  .saves :global(:is(th, td)) {
    padding-block: var(--s1);
    border: 0;
  }
</style>
