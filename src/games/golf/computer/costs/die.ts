import { type Club, type Face, facesOf } from '../../rules/shot/clubs.js';

/** A club's faces as chances. */
export interface Die {
  readonly club: Club;
  /** How many numbers to beat there are, counting 0 for none. */
  readonly levels: number;
  readonly open: Chances;
  /** Over trees, where the faces with a triangle count as `caught`. */
  readonly wooded: Chances;
}

export interface Chances {
  /** By value. */
  readonly numbers: Float64Array;
  readonly dots: Float64Array;
  readonly anyNumber: number;
  readonly carry: number;
  readonly curve: number;
  readonly caught: number;
}

const dice = new Map<readonly Face[], Die>();

export function dieOf(club: Club, rulesVersion: number): Die {
  const faces = facesOf(club, rulesVersion);
  const die = dice.get(faces) ?? makeDie(club, faces);
  dice.set(faces, die);
  return die;
}

function makeDie(club: Club, all: readonly Face[]): Die {
  const size = (kind: 'number' | 'dots'): number =>
    1 + Math.max(0, ...all.map((face) => (face.kind === kind ? face.value : 0)));

  const chances = (counted: readonly Face[]): Chances => {
    const share = (kind: Face['kind'], value?: number): number =>
      counted.filter(
        (face) =>
          face.kind === kind && (value === undefined || ('value' in face && face.value === value)),
      ).length / all.length;
    return {
      numbers: new Float64Array(size('number')).map((_, value) => share('number', value)),
      dots: new Float64Array(size('dots')).map((_, value) => share('dots', value)),
      anyNumber: share('number'),
      carry: share('carry'),
      curve: share('curve'),
      caught: 1 - counted.length / all.length,
    };
  };
  const wooded = chances(all.filter(({ triangle }) => !triangle));
  return { club, levels: size('number'), open: chances(all), wooded };
}
