<script lang="ts">
  import { figure } from '@vigil/rules/base/phrases';
  import { hpOf } from '@vigil/rules/model/creature';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import type { RuleSet } from '@vigil/rules/model/rule-set';
  import { tagsOf, type Tag } from '@vigil/rules/text/tags';
  import { useGame } from '../state/game.svelte';
  import Tags from '../widgets/Tags.svelte';

  const { members, rules, now }: { members: Creature[]; rules: RuleSet; now: number } = $props();
  const { selection } = useGame();

  /** A tag that only some of them have says which. */
  const tags = $derived.by(() => {
    const each = members.flatMap((member) =>
      tagsOf(member, rules, now).map((tag) => ({ tag, number: member.monster?.number })),
    );
    return each.flatMap(({ tag }, i): Tag[] => {
      const sharing = each.filter((other) => other.tag.text === tag.text);
      if (sharing[0] !== each[i]) return [];
      return [
        sharing.length === members.length
          ? tag
          : { ...tag, text: `#${sharing.map(({ number }) => number).join(', #')} ${tag.text}` },
      ];
    });
  });

  function choose(id: string, event: MouseEvent): void {
    event.stopPropagation();
    selection.click([id], event);
  }
</script>

{#each members as member (member.id)}
  {const { id, name, maxHp, tempHp, monster } = $derived(member)}
  {const hp = $derived(hpOf(member))}
  <button
    tabindex="-1"
    class={{ low: hp / maxHp <= 0.25 }}
    aria-pressed={selection.ids.has(id)}
    data-who={id}
    style:--share="{Math.max(0, hp / maxHp) * 100}%"
    onclick={(event) => choose(id, event)}
  >
    <span class="unseen">{name}:</span> <small aria-hidden="true">{monster?.number}</small><span>
      <b>{figure(hp)}</b>/{maxHp}{tempHp > 0 ? ` +${tempHp}` : ''}
    </span>
  </button>
{/each}
<Tags {tags} />

<style>
  button {
    --bar: var(--edge);
    position: relative;
    gap: var(--s2);
    min-height: calc(var(--row) - var(--s2) - 1px);
    padding-inline: var(--s2);
    border-radius: var(--s1);
    background: linear-gradient(to right, var(--bar) var(--share), transparent 0) bottom / 100% 2px no-repeat
      var(--raised);
    font-size: var(--text-sm);
    font-weight: 400;
    line-height: 1;
  }
  button.low {
    --bar: var(--amber);
  }
  button[aria-pressed='true'] {
    border-color: var(--chosen);
    background: var(--chosen);
  }
  small {
    padding-right: var(--s2);
    border-right: 1px solid var(--edge);
    font-size: var(--text-xs);
  }
  b {
    font-weight: 650;
  }
</style>
