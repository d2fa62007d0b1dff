import { appWith } from './campaigns';
import { entered, pressed, using } from './play';
import { heading, ratio, under } from './report';
import { median, repeated } from './stopwatch';

export async function rolling(measureFloor) {
  heading('Attacks, saves and morale, against the floor');
  for (const count of [6, 200]) {
    const { action } = await measureFloor();
    under('The floor', action);
    const scene = (author) => author.type(`${count}x gnoll 60`);
    await using(await appWith({ scene }), async (app) => {
      const undone = (act) =>
        repeated(25, async () => {
          const time = await act();
          await pressed(app, 'Mod+z');
          return time;
        });
      for (const line of [
        'gnolls attack party',
        'gn* 6d6 fire vs spell',
        'foes save breath',
        'gnolls morale',
      ])
        ratio(
          `\`${line}\`, ${count} gnolls`,
          median((await undone(() => entered(app, line))).slice(5)),
          action,
          5,
        );
      await app.type('gn* 60');
      ratio(
        `End the fight, ${count} slain`,
        median(await undone(() => pressed(app, 'Mod+Shift+f'))),
        action,
        5,
      );
    });
  }
}
