import { serve } from "#client/workers.ts";
import { adviceFor, oddsIn, verdictOn } from "#minefield/coach/advice.ts";
import { fatalClue } from "#minefield/coach/fatalClue.ts";
import { hintLesson, type Lesson } from "#minefield/coach/lesson.ts";
import { lossLesson } from "#minefield/coach/lossLesson.ts";
import type { Recording } from "#minefield/coach/recording.ts";
import { momentLesson } from "#minefield/review/lessons.ts";
import type { Moment, Review } from "#minefield/review/moments.ts";
import { reviewGame } from "#minefield/review/reviewGame.ts";
import type { Sight } from "#minefield/solver/seen.ts";

/** Each is bounded by a number of steps. */
const jobs = {
  odds: oddsIn,
  fatalClue,
  hint: ({ near, ...sight }: Sight & { near: number }): Lesson => hintLesson(adviceFor(sight, near)),
  review: (recording: Recording): Review => reviewGame(recording),
  moment: ({ recording, moment }: { recording: Recording; moment: Moment }): Lesson =>
    momentLesson(recording, moment),
  loss(recording: Recording): Lesson | null {
    const verdict = verdictOn(recording);
    return verdict && lossLesson(verdict);
  },
};
export type CoachJobs = typeof jobs;

serve(jobs);
