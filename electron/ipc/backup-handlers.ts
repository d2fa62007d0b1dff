import { refuse } from '@vigil/rules/base/refusal';
import { chooseFolder } from '../files/dialogs';
import { playedElsewhere } from '../library/elsewhere';
import { SECOND_FOLDER_NAME, secondFolderFrom } from '../library/second-folder';
import { gmWindow, withProgress, type Handlers, type Parts } from './handlers';

type BackupMethod =
  | 'listElsewhere'
  | 'backups'
  | 'secondBackups'
  | 'checkCopies'
  | 'backUp'
  | 'restore'
  | 'secondFolder'
  | 'playedElsewhere'
  | 'decline';

/** Those that touch the second folder are requests of their own, so that nothing else on screen waits for it. */
export function backupHandlers({ campaigns, windows, settings }: Parts): Pick<Handlers, BackupMethod> {
  const { library } = campaigns;
  const { maintenance } = library;
  return {
    // An unplugged or silent drive is told of by the next backup, and holds nothing to offer.
    listElsewhere: () => library.listElsewhere().catch(() => []),
    secondBackups: ({ id }) => library.secondBackups(id).catch(() => []),
    playedElsewhere: () =>
      playedElsewhere(campaigns.campaign.written, campaigns.campaign.places()).catch(() => null),
    decline: ({ key }) =>
      withProgress(windows, 'Copying', (progress) => campaigns.campaign.decline(key, progress)),

    backups: async ({ id }) => ({
      backups: await library.backups(id),
      copies: await maintenance.copies(id),
      secondFolder: settings.now.secondFolder,
    }),
    async checkCopies({ id, place }) {
      await (place === 'here' ? maintenance.checkHere(id) : maintenance.checkSecondFolder(id));
      return maintenance.copies(id);
    },
    async backUp() {
      const { id, backups } = campaigns.campaign;
      await backups.backUp();
      void maintenance.check(id);
    },
    async restore({ id, key }) {
      const lost = await withProgress(windows, 'Restoring', (progress) =>
        library.restore(id, key, { whileClosed: (task) => campaigns.whileClosed(id, task), progress }),
      );
      const opened = await campaigns.open(id);
      return { ...opened, recovery: lost ?? opened.recovery };
    },
    async secondFolder({ to }) {
      const picked = to === 'stop' ? null : await chooseFolder(gmWindow(windows));
      if (to !== 'stop' && picked === null) return null;
      const secondFolder = picked && secondFolderFrom(picked);
      if (to === 'restore' && (await library.idsInSecondFolder(secondFolder)).length === 0)
        refuse(
          `There are no backups in ${picked}. Choose the folder called “${SECOND_FOLDER_NAME}”, or the one that holds it.`,
        );
      await settings.set({ secondFolder });
      for (const id of await library.idsHere()) maintenance.backUpPresent(id).catch(() => {});
      return secondFolder;
    },
  };
}
