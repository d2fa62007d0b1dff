import type { MenuAction } from '@vigil/rules/menu';
import { createContext } from 'svelte';

/** Does what a menu item does. The frame provides it, so that a view can ask for another view's action without importing it. */
export const [usePerform, providePerform] = createContext<(action: MenuAction) => void>();
