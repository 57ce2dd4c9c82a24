import { itemAt, range, sum } from '../../src/engine/lists.js';
import { swingOf } from '../../src/games/golf/computer/usual-shot.js';
import type { Game } from '../../src/games/golf/rules/state.js';
import { viewOf } from '../../src/games/golf/rules/view.js';
import { clubName, compassLetters } from '../../src/games/golf/screens/words.js';
import { english } from '../../src/locale/catalogue.js';
import { type Control, controlsOf, Group, labelled, type Venue } from './venue.js';

const THOUGHT_MS = 10_000;
/** For a curve, an Accept, or opening a panel. */
const REACTION_MS = 2000;
const TICK_MS = 500;

export interface Round {
  shots: number;
  taps: number;
  /** For Accept, or over the green. */
  stops: number;
  curves: number;
  milliseconds: number;
}

/** One game on random holes by people who take the defaults, and who may plan while they wait. */
export async function playGolf(
  venue: Venue,
  game: { readonly seats: number; readonly seed: string; readonly plans: boolean },
): Promise<Round> {
  const group = new Group(venue, game.seats);
  const { clock } = venue.standIn.world;
  await group.begin('golf', { course: 'random', holes: 4 }, game.seed);
  const round: Round = { shots: 0, taps: 0, stops: 0, curves: 0, milliseconds: -clock.now() };
  const tap = (seat: number, control: Control | undefined): Promise<void> => {
    if (control === undefined) throw new Error(`Nothing to tap under: ${group.table()?.content}`);
    round.taps++;
    return group.tap(seat, control);
  };
  const thoughts = new Thoughts(group);
  while (!labelled(group.table(), 'Rematch')) {
    const table = group.table();
    const press = controlsOf(table).find(({ customId }) => customId.includes(':press:'));
    const active = Number(press?.customId.split(':')[3]);
    thoughts.follow(active, game.plans);
    if (!labelled(table, 'NE')) {
      await venue.wait(REACTION_MS);
      round[labelled(table, 'Straight on') ? 'curves' : 'stops']++;
      await tap(active, labelled(table, 'Straight on', 'Accept', 'Let it fly'));
      thoughts.restart(active);
    } else if (thoughts.isDone(active) && !table?.content.includes('planned shot')) {
      if (!labelled(table, 'Let it fly')) await aim(group, (control) => tap(active, control));
      await tap(active, labelled(group.table(), 'Let it fly'));
      thoughts.restart(active);
    } else {
      for (const seat of game.plans ? range(game.seats) : []) {
        const plan = labelled(group.panel(seat), 'Play it on my turn');
        if (seat !== active && !group.panel(seat)) await tap(seat, labelled(table, 'Plan ahead'));
        else if (plan && thoughts.isDone(seat)) await tap(seat, plan);
      }
      await venue.wait(game.plans ? TICK_MS : THOUGHT_MS);
    }
  }
  round.milliseconds += clock.now();
  round.shots = sum(gameIn(group).players.flatMap(({ shotsByClub }) => Object.values(shotsByClub)));
  return round;
}

/** When each person began to think about their next shot. */
class Thoughts {
  private readonly since: number[];
  private readonly dropped: boolean[] = [];
  private active = 0;
  private hole: string | undefined;

  constructor(private readonly group: Group) {
    this.since = group.userIds.map(() => this.now());
  }

  /** A planner starts as their own shot ends, and again if their plan is dropped. Others, at their turn. */
  follow(active: number, plans: boolean): void {
    const hole = /Hole \d+ of/.exec(this.group.table()?.content ?? '')?.[0];
    if (active !== this.active) this.restart(plans ? this.active : active);
    for (const seat of this.since.keys()) {
      const dropped = this.group.panel(seat)?.content.includes('was dropped') ?? false;
      if (hole !== this.hole || (dropped && !this.dropped[seat])) this.restart(seat);
      this.dropped[seat] = dropped;
    }
    [this.active, this.hole] = [active, hole];
  }

  restart(seat: number): void {
    this.since[seat] = this.now();
  }

  isDone(seat: number): boolean {
    return this.now() - itemAt(this.since, seat) >= THOUGHT_MS;
  }

  private now(): number {
    return this.group.venue.standIn.world.clock.now();
  }
}

/** For a release that opens a turn unaimed: two taps, for the shot that today's would offer. */
async function aim(
  group: Group,
  tap: (control: Control | undefined) => Promise<void>,
): Promise<void> {
  const view = viewOf(gameIn(group), null);
  const { club, direction } = swingOf(view, view.active);
  await tap(labelled(group.table(), compassLetters(english, direction)));
  await tap(
    controlsOf(group.table()).find(({ label }) => label.startsWith(clubName(english, club))),
  );
}

function gameIn({ venue, channelId }: Group): Game {
  const sql = 'SELECT state FROM games WHERE channel_id = ?';
  return JSON.parse(String(venue.database.prepare(sql).pluck().get(channelId)));
}
