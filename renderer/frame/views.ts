import BookOpen from '@lucide/svelte/icons/book-open';
import CalendarDays from '@lucide/svelte/icons/calendar-days';
import Droplet from '@lucide/svelte/icons/droplet';
import Ghost from '@lucide/svelte/icons/ghost';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import Swords from '@lucide/svelte/icons/swords';
import Users from '@lucide/svelte/icons/users';
import { MENU } from '@vigil/rules/menu';
import type { Component } from 'svelte';
import BleedingView from '../bleeding/BleedingView.svelte';
import CalendarView from '../calendar/CalendarView.svelte';
import HereafterView from '../hereafter/HereafterView.svelte';
import HistoryView from '../history/HistoryView.svelte';
import InitiativeView from '../initiative/InitiativeView.svelte';
import PartyView from '../party/PartyView.svelte';
import RulesView from '../rules/RulesView.svelte';
import type { View } from '../state/game.svelte';

export const VIEWS: Record<View, { name: string; icon: Component; component: Component }> = {
  initiative: { name: MENU.initiative.label, icon: Swords, component: InitiativeView },
  bleeding: { name: MENU.bleeding.label, icon: Droplet, component: BleedingView },
  calendar: { name: MENU.calendar.label, icon: CalendarDays, component: CalendarView },
  party: { name: MENU.party.label, icon: Users, component: PartyView },
  hereafter: { name: MENU.hereafter.label, icon: Ghost, component: HereafterView },
  rules: { name: MENU.rules.label, icon: BookOpen, component: RulesView },
  history: { name: MENU.history.label, icon: ScrollText, component: HistoryView },
};
