import { refuse } from '@vigil/rules/base/refusal';
import { pastDaysIn } from '@vigil/rules/history/past-days';
import { eveOf, stateBefore } from '../campaign/corrections';
import type { Handlers, Parts } from './handlers';

type PlayMethod = 'run' | 'answer' | 'cancel' | 'undo' | 'redo' | 'goBack';
type HistoryMethod = 'history' | 'pastDays' | 'recall' | 'recallDay' | 'previewCorrection' | 'correct';

const MOST_DAYS_AT_ONCE = 2000;

export function playHandlers({ campaigns }: Parts): Pick<Handlers, PlayMethod | HistoryMethod> {
  return {
    run: (command) => campaigns.campaign.run(command),
    answer: (answers) => campaigns.campaign.answer(answers),
    cancel: () => campaigns.campaign.cancel(),
    undo: () => campaigns.campaign.undo(),
    redo: () => campaigns.campaign.redo(),
    goBack: (to) => campaigns.campaign.goBack(to),

    history(query) {
      const { reader, saved } = campaigns.campaign;
      return reader.page(saved.history, query, saved.state.dateSystem);
    },
    async pastDays({ from, to }) {
      if (to - from > MOST_DAYS_AT_ONCE)
        refuse(`The calendar reads ${MOST_DAYS_AT_ONCE} days at a time at most.`);
      const { reader, saved } = campaigns.campaign;
      return pastDaysIn(await reader.during(saved.history, from, to, saved.state.dateSystem), from, to);
    },
    async recall({ n }) {
      const { reader, saved } = campaigns.campaign;
      const state = await stateBefore(n, saved, reader);
      const { command, rolls } = await reader.entry(saved.history, n);
      return { entry: { command, rolls }, state };
    },
    recallDay: async ({ day }) =>
      (await eveOf(day, campaigns.campaign.saved, campaigns.campaign.reader)).state,
    previewCorrection: (correction) => campaigns.campaign.previewCorrection(correction),
    correct: ({ token }) => campaigns.campaign.correct(token),
  };
}
