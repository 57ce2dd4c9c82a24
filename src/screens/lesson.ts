import { chunks } from '../engine/lists.js';
import type { Translate } from '../locale/translate.js';
import { makeCustomId } from './custom-id.js';
import type { HostedGame } from './presentation.js';
import { rulesButton } from './presentation.js';
import type { Button, Screen } from './screen.js';
import { BUTTONS_PER_ROW, withButtons } from './screen.js';
import { lines } from './text/words.js';

export function learnButton(t: Translate, kind: string, label = t('learn-by-playing')): Button {
  return { id: makeCustomId('learn', kind), label, emoji: '🎓' };
}

export function lessonsScreen(t: Translate, games: readonly HostedGame[]): Screen {
  const buttons = games.map(({ engine, presentation }) =>
    learnButton(t, engine.kind, presentation.name(t)),
  );
  return {
    text: t('lesson-which-game'),
    rows: chunks(buttons, BUTTONS_PER_ROW),
  };
}

/** What follows a choice at a step; with neither, the first step. Absent if there is no such choice. */
export function lessonScreen(
  t: Translate,
  { engine: { kind }, presentation }: HostedGame,
  from?: { readonly step: number; readonly choice: number },
): Screen | undefined {
  const steps = presentation.lesson?.(t) ?? [];
  const chosen = from && steps[from.step]?.choices[from.choice];
  if (from && !chosen) return undefined;
  const index = from ? from.step + Number(!chosen?.whyNot) : 0;
  const step = steps[index];
  if (step === undefined) return undefined;
  const buttons = step.choices.map(
    ({ label, emoji }, choice): Button => ({
      id: makeCustomId('learn', kind, index, choice),
      label,
      emoji,
      style: 'primary',
    }),
  );
  const isLast = buttons.length === 0;
  return {
    text: lines(
      `-# 🎓 ${presentation.name(t)} · ${t('lesson-progress', { step: index + 1, steps: steps.length })}`,
      chosen?.whyNot && `> ${chosen.whyNot}`,
      step.text,
      isLast && t('lesson-done', { kind }),
    ),
    pictures: [step.picture],
    rows: [isLast ? [rulesButton(t, kind)] : buttons],
  };
}

/** For a player's panel, early in their first game. */
export function withLessonOffered(t: Translate, kind: string, panel: Screen): Screen {
  return { ...panel, rows: withButtons(panel.rows ?? [], [learnButton(t, kind)]) };
}
