import { mount } from 'svelte';
import App from './App.svelte';
import PlayersWindow from './players/PlayersWindow.svelte';
import { request } from './state/bridge';
import './styles/base.css';
import './styles/controls.css';

function report(fault: unknown): void {
  void request('fault', { message: String((fault as Error | null)?.stack ?? fault).slice(0, 10_000) });
}

// One page serves both windows, since each further file slows the launch. The preload gives each its own bridge.
if ('vigilPlayers' in window) {
  document.title = 'Vigil: the players’ view';
  mount(PlayersWindow, { target: document.body });
} else {
  addEventListener('error', ({ error, message }) => report(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
  mount(App, { target: document.body });
}
