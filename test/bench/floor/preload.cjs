// eslint-disable-next-line @typescript-eslint/no-require-imports -- a sandboxed preload is CommonJS.
const { ipcRenderer } = require('electron');

let count = 0;
addEventListener('keydown', async () => {
  document.querySelector('[role=log]').textContent = await ipcRenderer.invoke('act', ++count);
});
