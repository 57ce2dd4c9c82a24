import { americaEngine } from '../../src/america/engine.js';
import { mapById } from '../../src/america/maps/maps.js';
import { americaPresentation } from '../../src/america/presentation.js';
import { plainResolutions } from '../../src/america/rules/choices.js';
import type { Scene } from '../../src/drawing/scene.js';
import { choose, seededDice } from '../../src/game/dice.js';
import { itemAt, range } from '../../src/game/lists.js';
import { applyEntry, firstState } from '../../src/game/log.js';
import { occupant, type Subject } from './subject.js';

const OPTIONS = { map: 'usa', powers: 'all', confirm: false } as const;

export function sheetSubjects(): Subject[] {
  const before = range(10).flatMap((game) => panelSheets(`earlier ${game}`));
  const strangers = range(30).map((game) => itemAt(midGame(`stranger ${game}`), game % 15));
  return [
    { name: 'Sheet, move after move', before, measured: ['a', 'b'].flatMap(midGame) },
    { name: 'Sheet, each from a game not seen before', before, measured: strangers },
    {
      name: 'Sheet, first on its backdrop',
      before: withNewBackdrops(before.slice(0, 3), 'earlier'),
      measured: withNewBackdrops(strangers.slice(0, 8), 'measured'),
    },
  ];
}

function midGame(seed: string): Scene[] {
  return panelSheets(seed).slice(15, 30);
}

/** What the panel shows before each move of a solo game, played at random. */
export function panelSheets(seed: string): Scene[] {
  const whim = seededDice(seed, 'player');
  const seats = [occupant(whim)];
  const scenes: Scene[] = [];
  let state = firstState(americaEngine, { seed, options: OPTIONS, seats: 1 });
  for (let index = 0; ; index++) {
    const view = americaEngine.view(state, 0);
    if (view.hand === null) return scenes;
    const sitting = { gameId: seed, seat: 0, view, seats, pressId: () => '' };
    const { pictures = [] } = americaPresentation.panel(sitting, undefined);
    scenes.push(...pictures.map((picture) => picture.scene()));

    const { sheet, open } = view.hand;
    const move = choose(plainResolutions(mapById(OPTIONS.map), sheet, itemAt(open, 0)), whim);
    const entry = { kind: 'move', seat: 0, move } as const;
    const ruling = applyEntry(americaEngine, state, entry, { seed, index });
    if (!ruling.ok) throw new Error(`A legal move is refused: ${JSON.stringify(ruling.refusal)}`);
    state = ruling.value;
  }
}

/** The same scenes, each on a backdrop that no cache has seen. */
function withNewBackdrops(scenes: readonly Scene[], tag: string): Scene[] {
  return scenes.map((scene, index) => ({
    ...scene,
    backdrop: { ...scene.backdrop, key: `${scene.backdrop.key} ${tag} ${index}` },
  }));
}
