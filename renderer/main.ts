import { mount } from 'svelte';
import App from './App.svelte';
import { request } from './common/bridge';
import './styles/base.css';
import './styles/controls.css';

const report = (fault: unknown): void =>
  void request('fault', { message: String((fault as Error | null)?.stack ?? fault).slice(0, 10_000) });
addEventListener('error', ({ error, message }) => report(error ?? message));
addEventListener('unhandledrejection', ({ reason }) => report(reason));

mount(App, { target: document.body });
