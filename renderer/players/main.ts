import { mount } from 'svelte';
import '../styles/base.css';
import PlayersWindow from './PlayersWindow.svelte';

mount(PlayersWindow, { target: document.body });
