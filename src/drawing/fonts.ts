import { createRequire } from 'node:module';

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
