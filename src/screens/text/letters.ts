const KANA_OFFSET = 'ア'.charCodeAt(0) - 'あ'.charCodeAt(0);

/** Capitals that Unicode does not take apart, and the Cyrillic and Greek ones that look like ours. */
const LOOKALIKES = pairs('ØŁĐĦАВЕКМНОРСТУХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ', 'OLDHABEKMHOPCTYXIJSABEZHIKMNOPTYX');
const RUSSIAN_KEYS = pairs('йцукенгшщзфывапролдячсмить', 'qwertyuiopasdfghjklzxcvbnm');

/** The same for any two spellings that differ only in case, accents, width or the keyboard's own letters. */
export function plainLetters(text: string): string {
  // To capitals, which also joins Turkish ı with i, and ß with ss.
  return text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[\p{M}\p{Lm}]/gu, '')
    .replace(/\p{Lu}/gu, (letter) => LOOKALIKES.get(letter) ?? letter)
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[ァ-ヶ]/g, (katakana) => String.fromCharCode(katakana.charCodeAt(0) - KANA_OFFSET));
}

/** What the same keys would have typed, had the keyboard not been left in Russian. */
export function onLatinKeys(text: string): string {
  return text.replace(/[а-я]/gi, (letter) => RUSSIAN_KEYS.get(letter.toLowerCase()) ?? letter);
}

function pairs(from: string, to: string): ReadonlyMap<string, string> {
  return new Map([...from].map((letter, index) => [letter, to.charAt(index)]));
}
