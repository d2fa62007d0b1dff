import type { Id } from '../../base/fields';
import type { Fight, TakenTurn } from '../../model/fight-schema';

export function attackKey(who: Id, pass: number): string {
  return `${who}:${pass}`;
}

export function attackKeys(who: Id[], pass: number): string[] {
  return who.map((id) => attackKey(id, pass));
}

export function attackOf(key: string): { who: Id; pass: number } {
  const [who = '', pass] = key.split(':');
  return { who, pass: Number(pass) };
}

/** The round so far, ending with the present turn. */
export function turnsSoFar({ taken, turn }: Fight): TakenTurn[] {
  return turn ? [...taken, turn] : taken;
}

/** What has become of each attack that is no longer to come: the turn in which it was made, or that it was missed. */
export type Progress = Map<string, TakenTurn | 'missed'>;

export function progressOf(fight: Fight): Progress {
  const progress: Progress = new Map();
  for (const turn of turnsSoFar(fight)) {
    for (const key of turn.missed) progress.set(key, 'missed');
    for (const key of turn.acted) progress.set(key, turn);
  }
  return progress;
}
