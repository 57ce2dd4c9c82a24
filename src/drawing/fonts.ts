import { createRequire } from 'node:module';
import { type Font, openSync } from 'fontkit';
import { cached } from '../engine/cache.js';

const require = createRequire(import.meta.url);

/** One font file. */
export interface Face {
  readonly family: string;
  readonly path: string;
}

export type Weight = 'bold' | 'heavy';

export interface Typeface extends Readonly<Record<Weight, Face>> {
  /** Its files are not opened for any other character. */
  readonly blocks: RegExp;
}

// A family of our own for each weight: the two canvas libraries match weights differently,
// and no system font can answer to these names.
function typeface(family: string, pack: string, file: string, blocks: RegExp): Typeface {
  const pathOf = (cut: string): string =>
    require.resolve(`@expo-google-fonts/${pack}/${cut}/${file}_${cut}.ttf`);
  return {
    bold: { family: `${family}Bold`, path: pathOf('700Bold') },
    heavy: { family: `${family}Heavy`, path: pathOf('800ExtraBold') },
    blocks,
  };
}

export const MAIN_TYPEFACE = typeface(
  'Dicebag',
  'atkinson-hyperlegible-next',
  'AtkinsonHyperlegibleNext',
  /./u,
);

/** The first that has a character draws it. None is asked for a script that runs right to left. */
export const TYPEFACES: readonly Typeface[] = [
  MAIN_TYPEFACE,
  // Its capitals and small letters are as tall as Atkinson's, so the two can share a word.
  typeface('DicebagEuropean', 'source-sans-3', 'SourceSans3', /[\u00a0-\u052f\u1d00-\u2bff]/),
  typeface(
    'DicebagJapanese',
    'm-plus-1p',
    'MPLUS1p',
    // Also the rare Latin and Cyrillic letters and the signs that Source Sans lacks.
    /[\u0100-\u052f\u1e00-\u30ff\u31f0-\u9fff\uf900-\ufaff\uff01-\uffee\u{20000}-\u{2ffff}]/u,
  ),
  typeface('DicebagKorean', 'gothic-a1', 'GothicA1', /[\u3131-\u318e\uac00-\ud7a3]/),
];

/** The height of capitals and digits, as a share of the font size. */
export const CAP_HEIGHT = 0.668;

// The fonts have some of these. But loose accents pile up, invisible characters reorder text or
// make a blank name, and for an emoji Pango goes to the system's font whatever ours has. It
// hides U+2027, as a place to hyphenate.
const NEVER_DRAWN =
  /[\p{M}\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Emoji_Presentation}\u2027]/u;

const coverages = new Map<Typeface, ReadonlySet<number>>();

// Neither canvas library can say whether a font has a character: each quietly borrows a system
// font or draws a box. Both weights have the same characters.
function coverageOf(typeface: Typeface): ReadonlySet<number> {
  return cached(coverages, typeface, () => {
    const font = openSync(typeface.bold.path) as Font;
    return new Set(font.characterSet.filter((code) => font.hasGlyphForCodePoint(code)));
  });
}

/** Whether this one code point may be drawn in the typeface. */
export function canDraw(typeface: Typeface, character: string): boolean {
  if (!typeface.blocks.test(character) || NEVER_DRAWN.test(character)) return false;
  return coverageOf(typeface).has(character.codePointAt(0) ?? 0);
}

export function typefaceOf(character: string): Typeface | undefined {
  return TYPEFACES.find((typeface) => canDraw(typeface, character));
}

/** Whether any of our fonts can draw this one code point. */
export function hasGlyph(character: string): boolean {
  return typefaceOf(character) !== undefined;
}

/** How much of a text's width lies left of where it is drawn, for each alignment. */
export const SHARE_BEFORE_ANCHOR = { left: 0, start: 0, center: 0.5, right: 1, end: 1 };

const faces = new Set<Face>([MAIN_TYPEFACE.bold, MAIN_TYPEFACE.heavy]);
const registrars = new Map<string, (face: Face) => void>();

/** Makes a font known to every canvas of either library, those that exist already too. */
export function loadFace(face: Face): void {
  if (faces.has(face)) return;
  for (const register of registrars.values()) register(face);
  faces.add(face);
}

/** Has `register` called for each font that is in use, now or later. */
export function shareFaces(library: string, register: (face: Face) => void): void {
  if (registrars.has(library)) return;
  for (const face of faces) register(face);
  registrars.set(library, register);
}
