import type { Bridge, PlayersBridge } from '@vigil/rules/ipc';
import { contextBridge, ipcRenderer } from 'electron';

const bridge: Bridge = {
  request: (method, json, attachment) => ipcRenderer.invoke('request', method, json, attachment),
  onNews: (listener) => void ipcRenderer.on('news', (_, news) => listener(news)),
};

const playersBridge: PlayersBridge = {
  onScene: (listener) => void ipcRenderer.on('scene', (_, scene) => listener(scene)),
};

if (process.argv.includes('--vigil-players')) contextBridge.exposeInMainWorld('vigilPlayers', playersBridge);
else contextBridge.exposeInMainWorld('vigil', bridge);
