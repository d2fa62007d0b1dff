import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign-schema';
import type { Fight, TakenTurn } from '../../model/fight-schema';
import type { Play } from '../../model/play';
import { creatureOf, snapshot } from '../../model/roster';
import { fightOf, jointName } from './bands';
import { attackKey, attackKeys, attackOf, turnsSoFar } from './progress';
import { turnOrder, type Turn } from './turn-order';
import { announce, begin, requireRolled } from './turns';

const STANDINGS = ['had', 'present', 'due'] as const;
type Standing = (typeof STANDINGS)[number];

/** One whom the table's round did not know goes with his row, or else has yet to act, unless he has acted and fallen. */
function standingsIn(
  { parting }: Fight,
  order: Turn[],
  played: Record<Standing, string[]>,
): Map<string, Standing> {
  const known = new Map(STANDINGS.flatMap((standing) => played[standing].map((key) => [key, standing])));
  return new Map(
    order.flatMap(({ actors, due, pass }) => {
      const keys = attackKeys(actors, pass);
      const gone = due.length === 0 && keys.every((key) => parting.includes(key));
      const row = keys.map((key) => known.get(key)).find(Boolean) ?? (gone ? 'had' : 'due');
      return keys.map((key) => [key, known.get(key) ?? row]);
    }),
  );
}

/** After a correction: those who had acted have acted, the rest have not, and the turn is whose it was. */
export function keepTurns(state: Campaign, played: Record<Standing, string[]>, play: Play): void {
  requireRolled(state);
  const now = snapshot(state);
  const order = turnOrder(now);
  const standings = standingsIn(fightOf(now), order, played);
  const present = [...standings].flatMap(([key, standing]) => (standing === 'present' ? key : []));
  const owed = order
    .map((turn) => ({
      ...turn,
      due: turn.due.filter((id) => standings.get(attackKey(id, turn.pass)) !== 'due'),
    }))
    .filter(({ due }) => due.length > 0);
  const { taken, turn } = fightOf(now);
  const isOver = (key: string): boolean => (standings.get(key) ?? 'had') === 'had';
  const inPlace =
    taken.every(({ acted }) => acted.every(isOver)) &&
    (present.length === 0 ||
      !turn ||
      turn.acted.every((key) => (standings.get(key) ?? 'present') === 'present'));
  if (owed.length === 0 && inPlace) refuse('The turns stand as they were played.');

  for (const { actors, due, pass } of order) {
    const early = actors.filter((id) => !due.includes(id) && standings.get(attackKey(id, pass)) === 'due');
    if (early.length > 0)
      play.log({ type: 'turnKept', name: jointName(early.map((id) => creatureOf(now, id))) });
  }
  for (const one of owed) begin(state, now, one, [], play);
  const soFar = turnsSoFar(fightOf(snapshot(state)));
  const places = new Map(played.had.map((key, i) => [key, i]));
  const placeAtTable = ({ acted: [key = ''] }: TakenTurn): number => places.get(key) ?? -1;
  const over = soFar
    .map((one) => ({ ...one, acted: one.acted.filter(isOver) }))
    .filter(({ acted, missed }) => acted.length + missed.length > 0)
    .sort((a, b) => placeAtTable(a) - placeAtTable(b));
  // If nobody has the turn any more, it stays with the last who had one.
  const last = present.length > 0 ? { acted: present, missed: [] } : (over.pop() ?? null);
  Object.assign(fightOf(state), { taken: over, turn: last });
  const own = order.find(({ actors, pass }) =>
    actors.some((id) => last?.acted.includes(attackKey(id, pass))),
  );
  if (own && last && soFar.at(-1)?.acted.join() !== last.acted.join())
    announce(
      now,
      own,
      last.acted.map((key) => attackOf(key).who),
      play,
    );
}
