const SHOWN_MS = { news: 4000, complaint: 9000 };

class Notices {
  current = $state.raw<{ text: string; complaint: boolean } | null>(null);
  progress = $state.raw<{ task: string; share: number } | null>(null);
  private timer?: ReturnType<typeof setTimeout>;

  private show(text: string, complaint: boolean): void {
    clearTimeout(this.timer);
    this.current = { text, complaint };
    this.timer = setTimeout(() => this.clear(), complaint ? SHOWN_MS.complaint : SHOWN_MS.news);
  }

  say(text: string): void {
    this.show(text, false);
  }

  complain(text: string): void {
    this.show(text, true);
  }

  clear(): void {
    this.current = null;
  }
}

export const notices = new Notices();
