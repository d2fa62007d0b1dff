import type { Bridge, PlayersBridge } from '@vigil/rules/ipc';
import { contextBridge, ipcRenderer } from 'electron';

const bridge: Bridge = {
  request: (method, json, enclosed) => ipcRenderer.invoke('request', method, json, enclosed),
  onNews: (listener) => void ipcRenderer.on('news', (_, news) => listener(news)),
};

const playersBridge: PlayersBridge = {
  onScene: (listener) => void ipcRenderer.on('scene', (_, scene) => listener(scene)),
};

if (process.argv.includes('--vigil-players')) contextBridge.exposeInMainWorld('vigilPlayers', playersBridge);
else contextBridge.exposeInMainWorld('vigil', bridge);
