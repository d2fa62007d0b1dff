import type { previewOf } from '@vigil/rules/command-line/preview';

/** A preview runs the commands themselves, and their schemas would slow the launch. So it loads after the first frame. */
class Previewer {
  previewOf = $state.raw<typeof previewOf>();

  async load(): Promise<void> {
    await import('./without-eval');
    this.previewOf = (await import('@vigil/rules/command-line/preview')).previewOf;
  }
}

export const previewer = new Previewer();
