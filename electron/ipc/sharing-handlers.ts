import { refuse } from '@vigil/rules/base/refusal';
import { recapOf } from '@vigil/rules/export/recap';
import { ruleSetFile } from '@vigil/rules/export/rule-set';
import { creatureOf } from '@vigil/rules/model/roster';
import type { FileFilter } from 'electron';
import { logFault } from '../faults/fault-log';
import { chooseFile, FILE_KINDS, saveAs } from '../files/dialogs';
import { writeDurably } from '../storage/durable-file';
import { gmWindow, type Handlers, type Parts } from './handlers';

export function sharingHandlers({
  campaigns,
  windows,
}: Parts): Pick<Handlers, 'readImport' | 'recap' | 'save' | 'print' | 'players' | 'fault'> {
  const save = (title: string, kind: FileFilter, content: string | Uint8Array): Promise<string | null> =>
    saveAs(gmWindow(windows), `${campaigns.campaign.saved.state.name} ${title}`, kind, (path) =>
      writeDurably(path, content),
    );

  const recap: Handlers['recap'] = async ({ from, to, sinceMark }) => {
    if (to < from) refuse('A recap cannot end before it starts.');
    const { reader, saved } = campaigns.campaign;
    return recapOf(
      saved.state,
      await reader.during(saved.history, from, to, saved.state.dateSystem),
      from,
      to,
      sinceMark,
    );
  };

  return {
    async readImport({ from, ...wishes }, bytes) {
      // Loaded on first use: the readers and their tables of encodings would slow every launch.
      const { openImport, readImportFile } = await import('../files/read-import');
      if (typeof from === 'object') return openImport(from.text, wishes);
      if (from === 'bytes')
        return openImport(bytes instanceof Uint8Array ? bytes : refuse('No file came with that.'), wishes);
      const path = await chooseFile(gmWindow(windows), FILE_KINDS.importable);
      if (path === null) return null;
      const picked = await readImportFile(path);
      return { ...(await openImport(picked, wishes)), bytes: picked };
    },
    recap,
    async save(what) {
      if ('rules' in what)
        return saveAs(gmWindow(windows), what.rules.name, FILE_KINDS.rules, (path) =>
          writeDurably(path, ruleSetFile(what.rules)),
        );
      if (!('table' in what)) return save('recap', FILE_KINDS.markdown, await recap(what, null));
      const { bestiaryCsv, partyCsv } = await import('@vigil/rules/export/csv');
      const { state } = campaigns.campaign.saved;
      const csv =
        what.table === 'party'
          ? partyCsv(state.party.map((id) => creatureOf(state, id)))
          : bestiaryCsv(Object.values(state.bestiary));
      return save(what.table, FILE_KINDS.csv, csv);
    },
    async print({ pdf, landscape }) {
      const { webContents } = gmWindow(windows);
      if (pdf)
        return save(
          landscape ? 'ward chart' : 'recovery slips',
          FILE_KINDS.pdf,
          await webContents.printToPDF({ landscape, pageSize: 'A4', printBackground: true }),
        );
      const failure = await new Promise<string | null>((done) =>
        webContents.print({ landscape, printBackground: true }, (printed, reason) =>
          done(printed ? null : reason),
        ),
      );
      return failure && !/cancel/i.test(failure)
        ? refuse(`Vigil could not print (${failure}). Save a PDF instead.`)
        : null;
    },
    players: async () => windows.showPlayers(),
    fault: async ({ message }) => logFault('The window', message),
  };
}
