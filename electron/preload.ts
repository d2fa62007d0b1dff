import type { Bridge, PlayersBridge } from '@vigil/rules/ipc';
import { contextBridge, ipcRenderer, webUtils } from 'electron';

const bridge: Bridge = {
  request: (method, json, attachment) => ipcRenderer.invoke('request', method, json, attachment),
  importCampaign: (file) =>
    ipcRenderer.send(
      'dropped',
      webUtils.getPathForFile(file as Parameters<typeof webUtils.getPathForFile>[0]),
    ),
  onNews: (listener) => void ipcRenderer.on('news', (_, news) => listener(news)),
};

const playersBridge: PlayersBridge = {
  onScene: (listener) => void ipcRenderer.on('scene', (_, scene) => listener(scene)),
};

if (process.argv.includes('--vigil-players')) contextBridge.exposeInMainWorld('vigilPlayers', playersBridge);
else contextBridge.exposeInMainWorld('vigil', bridge);
