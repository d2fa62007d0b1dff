import { refuse } from '@vigil/rules/campaign/refusal';
import { pastDaysIn } from '@vigil/rules/history/past-days';
import { eveOf, stateBefore } from '../campaign/corrections';
import type { Handlers, Parts } from './handlers';

type PlayMethod = 'run' | 'answer' | 'cancel' | 'undo' | 'redo' | 'goBack';
type HistoryMethod = 'history' | 'pastDays' | 'recall' | 'recallDay' | 'previewCorrection' | 'correct';

const MOST_DAYS_AT_ONCE = 2000;

export function playHandlers({ desk }: Parts): Pick<Handlers, PlayMethod | HistoryMethod> {
  return {
    run: (command) => desk.campaign.run(command),
    answer: (answers) => desk.campaign.answer(answers),
    cancel: () => desk.campaign.cancel(),
    undo: () => desk.campaign.undo(),
    redo: () => desk.campaign.redo(),
    goBack: (to) => desk.campaign.goBack(to),

    history(query) {
      const { chronicle, saved } = desk.campaign;
      return chronicle.page(saved.ledger, query, saved.state.reckoning);
    },
    async pastDays({ from, to }) {
      if (to - from > MOST_DAYS_AT_ONCE)
        refuse(`The calendar reads ${MOST_DAYS_AT_ONCE} days at a time at most.`);
      const { chronicle, saved } = desk.campaign;
      return pastDaysIn(await chronicle.during(saved.ledger, from, to, saved.state.reckoning), from, to);
    },
    async recall({ n }) {
      const { chronicle, saved } = desk.campaign;
      const state = await stateBefore(n, saved, chronicle);
      const { command, rolls } = await chronicle.entry(saved.ledger, n);
      return { entry: { command, rolls }, state };
    },
    recallDay: async ({ day }) => (await eveOf(day, desk.campaign.saved, desk.campaign.chronicle)).state,
    previewCorrection: (correction) => desk.campaign.previewCorrection(correction),
    correct: ({ token }) => desk.campaign.correct(token),
  };
}
