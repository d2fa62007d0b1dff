import type { Opened } from '@vigil/rules/ipc';
import { app, shell } from 'electron';
import { newCampaign, sampleCampaign } from '../campaign/new-campaign';
import { chooseFile, FILE_KINDS, saveAs } from '../files/dialogs';
import { exportArchive } from '../library/export-archive';
import { listOfParts, type Part } from '../storage/contents';
import { gmWindow, withProgress, type Handlers, type Parts } from './handlers';

/** Lets the end-to-end tests roll the same dice each time. A release never reads it. */
const FIXED_SEED = app.isPackaged ? undefined : process.env.VIGIL_SEED;

export async function importCampaign({ campaigns, windows }: Parts, path: string): Promise<Opened> {
  const { id, lacking } = await withProgress(windows, 'Importing', (progress) =>
    campaigns.library.import(path, progress),
  );
  const opened = await campaigns.open(id);
  return {
    ...opened,
    recovery:
      lacking.length > 0
        ? `That export was made without ${listOfParts(lacking)}. The rest is whole.`
        : opened.recovery,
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
  | 'reveal'
  | 'exportCampaign'
  | 'importCampaign';

export function libraryHandlers(parts: Parts): Pick<Handlers, LibraryMethod> {
  const { campaigns, windows } = parts;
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
    reveal: async ({ id }) => shell.showItemInFolder(library.placesOf(id).campaign.path),

    exportCampaign: ({ id }) =>
      campaigns.borrow(id, async (campaign) => {
        let lacking: Part[] = [];
        const file = await saveAs(
          gmWindow(windows),
          campaign.saved.state.name,
          FILE_KINDS.campaign,
          async (path) => {
            lacking = await withProgress(windows, 'Exporting', (progress) =>
              exportArchive(campaign.saved, campaign.places(), path, progress),
            );
          },
        );
        return file === null ? null : { file, lacks: lacking.length > 0 ? listOfParts(lacking) : null };
      }),
    async importCampaign() {
      const path = await chooseFile(gmWindow(windows), FILE_KINDS.campaign);
      return path === null ? null : importCampaign(parts, path);
    },
  };
}
