import type { Opened } from '@vigil/rules/ipc';
import { app, shell } from 'electron';
import { newCampaign, sampleCampaign } from '../campaign/new-campaign';
import { chooseFile, chooseFolder, FILE_KINDS, saveAs } from '../files/dialogs';
import { exportArchive } from '../storage/archive';
import { gmWindow, withProgress, type Handlers, type Parts } from './handlers';

/** Lets the end-to-end tests roll the same dice each time. A release never reads it. */
const FIXED_SEED = app.isPackaged ? undefined : process.env.VIGIL_SEED;

export async function importCampaign({ campaigns, windows }: Parts, path: string): Promise<Opened> {
  const opened = await campaigns.open(
    await withProgress(windows, 'Importing', (progress) => campaigns.library.import(path, progress)),
  );
  return {
    ...opened,
    news: `${opened.state.name} is imported as a campaign of its own. Nothing was overwritten.`,
  };
}

type LibraryMethod =
  | 'resume'
  | 'list'
  | 'create'
  | 'createSample'
  | 'open'
  | 'close'
  | 'rename'
  | 'duplicate'
  | 'delete'
  | 'reveal';
type SafetyMethod = 'exportCampaign' | 'importCampaign' | 'backups' | 'backUp' | 'restore' | 'secondFolder';

export function libraryHandlers(parts: Parts): Pick<Handlers, LibraryMethod | SafetyMethod> {
  const { campaigns, windows, settings } = parts;
  const { library } = campaigns;
  return {
    resume: () => campaigns.resume(),
    list: () => library.list(),
    create: async (setup) => campaigns.open(await library.create(newCampaign(setup, FIXED_SEED))),
    createSample: async () => campaigns.open(await library.create(sampleCampaign())),
    open: ({ id }) => campaigns.open(id),
    close: () => campaigns.close(),
    rename: ({ id, name }) => campaigns.rename(id, name),
    duplicate: ({ id }) => withProgress(windows, 'Copying', (progress) => campaigns.duplicate(id, progress)),
    async delete({ id }) {
      const trashed = await campaigns.whileClosed(id, () =>
        library.delete(id, (path) => shell.trashItem(path)),
      );
      return `${trashed ? 'Moved to the trash' : 'Deleted'}. It can be brought back from “Deleted campaigns”.`;
    },
    reveal: async ({ id }) => shell.showItemInFolder(library.placesOf(id).folder),

    exportCampaign: ({ id }) =>
      campaigns.borrow(id, (campaign) =>
        saveAs(gmWindow(windows), campaign.saved.state.name, FILE_KINDS.campaign, (path) =>
          withProgress(windows, 'Exporting', (progress) =>
            exportArchive(campaign.written, campaign.places(), path, progress),
          ),
        ),
      ),
    async importCampaign() {
      const path = await chooseFile(gmWindow(windows), FILE_KINDS.campaign);
      return path === null ? null : importCampaign(parts, path);
    },
    backups: async ({ id }) => ({
      backups: await library.backups(id),
      secondFolder: settings.now.secondFolder,
    }),
    backUp: () => campaigns.campaign.backups.backUp(),
    async restore({ id, savedAt }) {
      const lost = await campaigns.whileClosed(id, () => library.restore(id, savedAt));
      const opened = await campaigns.open(id);
      return { ...opened, recovery: lost ?? opened.recovery };
    },
    async secondFolder({ choose }) {
      const secondFolder = choose ? await chooseFolder(gmWindow(windows)) : null;
      if (choose && secondFolder === null) return;
      await settings.set({ secondFolder });
      if (campaigns.state) await campaigns.campaign.backups.backUp();
    },
  };
}
