import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

// Everything is bundled, so the packaged app needs no node_modules.
export default defineConfig({
  main: {
    build: {
      externalizeDeps: false,
      minify: true,
      target: 'node22',
      rolldownOptions: { input: 'electron/main.ts', output: { chunkFileNames: '[name]-[hash].js' } },
    },
  },
  preload: {
    // A sandboxed preload must be CommonJS.
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: 'electron/preload.ts', output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: resolve('renderer'),
    plugins: [svelte({ configFile: false })],
    build: {
      minify: true,
      target: 'chrome146',
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      rolldownOptions: { input: resolve('renderer/index.html') },
    },
  },
});
