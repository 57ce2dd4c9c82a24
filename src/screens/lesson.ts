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

export function lessonsScreen(games: readonly HostedGame[]): Screen {
  const buttons = games.map(({ engine, presentation }) =>
    learnButton(engine.kind, presentation.name),
  );
  return {
    text: 'Which game? Each lesson is a few moves, in private, and counts for nothing.',
    rows: chunks(buttons, BUTTONS_PER_ROW),
  };
}

/** What follows a choice at a step; with neither, the first step. Absent if there is no such choice. */
export function lessonScreen(
  { engine: { kind }, presentation }: HostedGame,
  from?: { readonly step: number; readonly choice: number },
): Screen | undefined {
  const steps = presentation.lesson?.() ?? [];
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
      `-# 🎓 ${presentation.name} · ${index + 1} of ${steps.length}`,
      chosen?.whyNot && `> ${chosen.whyNot}`,
      step.text,
      isLast && `That is all. Go back to your game, or open one with \`/${kind} start\`.`,
    ),
    pictures: [step.picture],
    rows: [isLast ? [rulesButton(kind)] : buttons],
  };
}

/** For a player's panel, early in their first game. */
export function withLessonOffered(kind: string, panel: Screen): Screen {
  return { ...panel, rows: withButtons(panel.rows ?? [], [learnButton(kind)]) };
}
