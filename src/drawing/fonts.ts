import { createRequire } from 'node:module';
import { type Font, openSync } from 'fontkit';

const require = createRequire(import.meta.url);

function font(family: string, cut: string) {
  const file = `${cut}/AtkinsonHyperlegibleNext_${cut}.ttf`;
  return { family, path: require.resolve(`@expo-google-fonts/atkinson-hyperlegible-next/${file}`) };
}

// A family of our own for each weight: the two canvas libraries match weights differently,
// and no system font can answer to these names.
export const FONTS = {
  bold: font('DicebagBold', '700Bold'),
  heavy: font('DicebagHeavy', '800ExtraBold'),
} as const;

export type Weight = keyof typeof FONTS;

/** The height of capitals and digits, as a share of the font size. */
export const CAP_HEIGHT = 0.668;

// Neither canvas library can say whether a font has a character: each quietly borrows a system
// font or draws a box.
const COVERAGE = Object.values(FONTS).map(({ path }) => openSync(path) as Font);

/** Whether every weight of our font can draw this one code point. */
export function hasGlyph(character: string): boolean {
  return COVERAGE.every((font) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}
