import { SvelteSet } from 'svelte/reactivity';

export class Selection {
  readonly ids = new SvelteSet<string>();
  /** Whom the view shows, in order, for the arrow keys. */
  listed: () => string[] = () => [];
  private anchor: string | null = null;
  /** Whom the last key or name chose, for a view to keep in sight. */
  cursor = $state<string | null>(null);

  /** For a view's effect: the arrow keys walk its list for as long as it shows. */
  follow(listed: () => string[]): () => void {
    this.listed = listed;
    return () => this.listed === listed && (this.listed = () => []);
  }

  private keep(ids: string[]): void {
    for (const id of this.ids) if (!ids.includes(id)) this.ids.delete(id);
    for (const id of ids) this.ids.add(id);
  }

  set(ids: string[]): void {
    this.keep(ids);
    this.anchor = ids[0] ?? null;
    this.cursor = ids.at(-1) ?? null;
  }

  private extendTo(id: string): void {
    const listed = this.listed();
    const to = listed.indexOf(id);
    const from = listed.includes(this.anchor ?? '') ? listed.indexOf(this.anchor ?? '') : to;
    this.keep(listed.slice(Math.min(from, to), Math.max(from, to) + 1));
    this.cursor = id;
  }

  click(ids: string[], { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    const last = ids.at(-1);
    if (shiftKey && last) this.extendTo(last);
    else if (ctrlKey || metaKey) this.toggle(ids);
    else this.set(ids);
  }

  toggle(ids: string[]): void {
    const others = [...this.ids].filter((id) => !ids.includes(id));
    this.set(ids.every((id) => this.ids.has(id)) ? others : [...others, ...ids]);
  }

  move(by: number, extend: boolean): void {
    const listed = this.listed();
    const at = listed.indexOf(this.cursor ?? '');
    const id =
      at < 0 ? listed.at(by > 0 ? 0 : -1) : listed[Math.min(listed.length - 1, Math.max(0, at + by))];
    if (id && extend) this.extendTo(id);
    else if (id) this.set([id]);
  }
}
