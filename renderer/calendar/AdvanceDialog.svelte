<script lang="ts">
  import { allFitWords } from '@vigil/rules/text/ward-words';
  import { advance, advanceUntilFit } from '../dialogs/advance';
  import { useForeseen } from '../state/foresight.svelte';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberTyped, numberWithin } from '../ui/typed';
  import DateField from '../widgets/DateField.svelte';

  const game = useGame();
  const today = game.state.day;
  const ahead = useForeseen('forecast', () => [game.state]);
  const allFitOn = $derived(ahead.current?.allFitOn);
  let days = $state('7');
  let watchful = $state(true);
  let untilFit = $state(false);
  const typical = $derived(String((allFitOn ?? today) - today));

  function submit(): Promise<boolean> {
    return untilFit && days === typical && ahead.current
      ? advanceUntilFit(game, ahead.current, watchful)
      : advance(game, numberTyped(days), watchful);
  }
</script>

<Dialog title="Advance" size="narrow" {submit}>
  <div class="line"><Stepper label="Days" bind:value={days} /> days, to the morning of</div>
  <DateField
    label="To the date"
    bind:day={() => today + (numberWithin(days, -1e6, 1e6) ?? 0), (day) => (days = String(day - today))}
  />
  <div class="line">
    <button
      type="button"
      disabled={!allFitOn || allFitOn === today}
      onclick={() => ([days, untilFit] = [typical, true])}
    >
      Until everyone is fit
    </button>
    <span class="muted small">
      {allFitOn === null
        ? 'That never comes on this plan.'
        : allFitOn === today
          ? 'Everyone is.'
          : ahead.current && allFitWords(game.state, ahead.current)}
    </span>
  </div>
  <Check label="Stop when something happens" bind:checked={watchful} />
  {#snippet buttons()}<button class="primary">Advance</button>{/snippet}
</Dialog>
