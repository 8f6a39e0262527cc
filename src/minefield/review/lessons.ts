import { percentChance } from "#kernel/numbers.ts";
import { bestGuess, fiftyFiftyWith } from "../advice/guess.ts";
import { adviceFor, oddsIn, verdictOn } from "../coach/advice.ts";
import { evidenceIn } from "../coach/clues.ts";
import { whyGuessWords } from "../coach/guessWords.ts";
import { hintLesson, type Lesson, type Mark, proofLesson, proofWords } from "../coach/lesson.ts";
import { lossLesson } from "../coach/lossLesson.ts";
import { smallestReason } from "../coach/reason.ts";
import { cutAfter, playBack, type Recording, sightOf } from "../coach/recording.ts";
import { some } from "../coach/words.ts";
import { FLAGGED, type Game, type Move, OPEN, targetsOf } from "../game.ts";
import { neighboursOf } from "../grid.ts";
import { type ForcedGuess, hitsMine, type Miss, type Moment, type Pause } from "./moments.ts";

/** A move, and the game as it stood before it. */
interface Turn {
  game: Game;
  move: Move;
}

/** What the coach says of a moment, with the proof that was on the board. */
export function momentLesson(recording: Recording, moment: Moment): Lesson {
  const verdict = hitsMine(moment) && verdictOn(cutAfter(recording, moment.played + 1));
  if (verdict) return lossLesson(verdict);
  const game = playBack(cutAfter(recording, moment.played));
  const turn = { game, move: recording.moves[moment.played] as Move };
  if (moment.kind === "wasted")
    return told("A wasted click", wasteWords(turn), turn.move.cell, withoutProof());
  if (moment.kind === "pause") return pauseLesson(turn, moment);
  if (moment.kind === "forced") return forcedLesson(turn, moment);
  return luckyLesson(turn, moment, game.phase === "ready" ? recording.markedStart : undefined);
}

function withoutProof(...marks: [number, Mark][]): Lesson {
  return { title: "", summary: { text: "", marks: new Map(marks) }, steps: [], pattern: null };
}

/** Gives a lesson's marks and steps a new summary, which points at the cell that was `played`. */
function told(title: string, text: string, played: number, lesson: Lesson): Lesson {
  const marks = new Map<number, Mark>([...lesson.summary.marks, [played, { kind: "played" }]]);
  return { ...lesson, title, summary: { text, marks } };
}

function riskWords({ move }: Turn, { chance }: Miss | ForcedGuess): string {
  const subject = move.kind === "chord" ? "A chord opened the cell with the arrow, where" : "At the arrow,";
  return `${subject} the chance of a mine was ${percentChance(chance)}%.`;
}

function luckyLesson(turn: Turn, miss: Miss, markedStart: number | undefined): Lesson {
  const tell = (words: string, lesson: Lesson): Lesson =>
    told("A lucky guess", `${riskWords(turn, miss)} ${words}`, miss.cell, lesson);
  if (markedStart !== undefined) {
    const tick = withoutProof([markedStart, { kind: "safe", settled: false }]);
    return tell("The ticked cell was marked × as a safe place to begin.", tick);
  }
  const advice = adviceFor(sightOf(turn.game), miss.cell);
  const lesson = hintLesson(advice);
  if (advice.kind !== "safe") return tell(lesson.summary.text, lesson);
  const pattern = lesson.pattern ? ` The idea to spot was “${lesson.pattern.name}”.` : "";
  return tell(`The ticked cell was certain to be safe${proofWords(advice.reason)}${pattern}`, lesson);
}

function forcedLesson(turn: Turn, forced: ForcedGuess): Lesson {
  const { cell } = forced;
  const tell = (words: string, lesson: Lesson): Lesson =>
    told("A forced guess", `${riskWords(turn, forced)} ${words}`, cell, lesson);
  const sight = sightOf(turn.game);
  const odds = oddsIn(sight);
  if ("refused" in odds) return tell("No cell was certain to be safe.", withoutProof());

  const fiftyFifty = fiftyFiftyWith(sight, odds.probabilities, cell);
  if (fiftyFifty) {
    const striped = fiftyFifty.length === 2 ? "the striped cell" : "the striped cells";
    const marks = fiftyFifty.map((other): [number, Mark] => [other, { kind: "shared" }]);
    return tell(
      `It was in a true 50/50 with ${striped}, which nothing could ever settle.`,
      withoutProof(...marks),
    );
  }
  const guess = bestGuess(sight, odds.probabilities, cell);
  if (!guess || guess.cell === cell)
    return tell("No cell was certain to be safe, and the coach has no better guess.", withoutProof());
  return tell(
    `No cell was certain to be safe. The coach's guess is the ringed one, at ${percentChance(guess.chance)}%. ${whyGuessWords(guess)}`,
    hintLesson({ kind: "guess", ...guess }),
  );
}

function lengthWords(ms: number): string {
  return ms < 120_000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.round(ms / 60_000)} minutes`;
}

/** Proves the move that ended the pause. If that was a guess, it shows what there was to find instead. */
function pauseLesson({ game, move }: Turn, { lengthMs }: Pause): Lesson {
  const title = `A pause of ${lengthWords(lengthMs)}`;
  const sight = sightOf(game);
  const odds = oddsIn(sight);
  const finding = move.kind === "flag" ? "mine" : "safe";
  const targets = move.kind === "flag" ? [move.cell] : targetsOf(game, move);
  const isCertain = (cell: number): boolean =>
    !("refused" in odds) && odds.probabilities[cell] === Number(finding === "mine");

  if (targets[0] !== undefined && targets.every(isCertain)) {
    const reason = smallestReason(evidenceIn(sight), targets, finding);
    const claim =
      finding === "safe"
        ? "opened the ticked cell, which had to be safe"
        : "flagged the marked cell, which had to be a mine";
    const text = `The next move ${claim}${proofWords(reason)}`;
    return proofLesson(title, text, { cell: reason?.cell ?? targets[0], finding }, reason);
  }

  const advice = adviceFor(sight, move.cell);
  const hint = hintLesson(advice);
  const guessed = "The next move, at the arrow, did not follow from the board.";
  if (advice.kind === "safe")
    return told(title, `${guessed} The ticked cell was safe${proofWords(advice.reason)}`, move.cell, hint);
  const text = advice.kind === "guess" ? `${guessed} No cell was certain to be safe.` : hint.summary.text;
  return told(title, text, move.cell, withoutProof());
}

function wasteWords({ game, move: { kind, cell } }: Turn): string {
  const { covers, grid, numbers } = game;
  const isFlagged = covers[cell] === FLAGGED;
  if (covers[cell] !== OPEN) {
    if (kind === "chord") return "A chord does nothing on a covered cell.";
    if (kind === "reveal") return "A flagged cell does not open.";
    return `This click took back ${isFlagged ? "a flag" : "a question mark"}.`;
  }
  if (kind !== "chord") return "The cell was already open, so this click did nothing.";
  const around = neighboursOf(grid, cell).map((near) => covers[near]);
  if (around.every((cover) => cover === OPEN || cover === FLAGGED))
    return "This chord had nothing left to open.";
  const flags = around.filter((cover) => cover === FLAGGED).length;
  return `This chord opened nothing: the ${numbers[cell]} had ${some(flags, "flag")} around it.`;
}
