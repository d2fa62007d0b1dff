import type { Opened } from '@vigil/rules/ipc';
import { shell } from 'electron';
import { newCampaign, sampleCampaign } from '../campaign/new-campaign';
import { chooseFile, chooseFolder, FILE_KINDS, saveAs } from '../files/dialogs';
import { exportArchive } from '../storage/archive';
import { gmWindow, withProgress, type Handlers, type Parts } from './handlers';

export async function importCampaign({ desk, windows }: Parts, path: string): Promise<Opened> {
  const opened = await desk.open(
    await withProgress(windows, 'Importing', (progress) => desk.library.import(path, progress)),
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
  const { desk, windows, settings } = parts;
  const { library } = desk;
  return {
    resume: () => desk.resume(),
    list: () => library.list(),
    create: async (founding) => desk.open(await library.create(newCampaign(founding))),
    createSample: async () => desk.open(await library.create(sampleCampaign())),
    open: ({ id }) => desk.open(id),
    close: () => desk.close(),
    rename: ({ id, name }) => desk.rename(id, name),
    duplicate: ({ id }) => withProgress(windows, 'Copying', (progress) => desk.duplicate(id, progress)),
    async delete({ id }) {
      const trashed = await desk.whileClosed(id, () => library.delete(id, (path) => shell.trashItem(path)));
      return `${trashed ? 'Moved to the trash' : 'Deleted'}. It can be brought back from “Deleted campaigns”.`;
    },
    reveal: async ({ id }) => shell.showItemInFolder(library.placesOf(id).folder),

    exportCampaign: ({ id }) =>
      desk.borrow(id, (campaign) =>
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
    backUp: () => desk.campaign.safekeeping.backUp(),
    async restore({ id, savedAt }) {
      const lost = await desk.whileClosed(id, () => library.restore(id, savedAt));
      const opened = await desk.open(id);
      return { ...opened, recovery: lost ?? opened.recovery };
    },
    async secondFolder({ choose }) {
      const secondFolder = choose ? await chooseFolder(gmWindow(windows)) : null;
      if (choose && secondFolder === null) return;
      await settings.set({ secondFolder });
      if (desk.state) await desk.campaign.safekeeping.backUp();
    },
  };
}
