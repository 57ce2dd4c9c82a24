import { z } from 'zod';
import { LOCALES } from './locales.js';

/** Discord counts code points, where JavaScript counts UTF-16 units. */
export const lengthOf = (text: string | null | undefined): number => [...(text ?? '')].length;

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const allDifferent = (values: readonly unknown[]): boolean =>
  new Set(values).size === values.length;

export const text = (min: number, max: number) =>
  z
    .string()
    .refine(
      (value) => lengthOf(value.trim()) >= min && lengthOf(value) <= max,
      `Must be between ${min} and ${max} in length`,
    );

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not snowflake');

/** Each is held to the limits of the field that it stands in for. */
export const localizations = (field: z.ZodType<string>) =>
  z.partialRecord(z.enum(LOCALES), field).nullish();

export const choice = z.strictObject({
  name: text(1, 100),
  name_localizations: localizations(text(1, 100)),
  value: z.union([text(1, 100), z.number()]),
});
