import { describe, expect, test } from "vitest";
import { seenFromView, viewBoard } from "../view.ts";
import { adviceFor, verdictOn } from "./advice.ts";
import { hintLesson } from "./lesson.ts";
import { lossLesson } from "./lossLesson.ts";
import { playBack } from "./recording.ts";
import { drawnRecording, latticeDrawing } from "./testing/losses.ts";

const lessonOn = (drawing) => lossLesson(verdictOn(drawnRecording(drawing)));
const marked = ({ marks }, kind) => [...marks].filter(([, mark]) => mark.kind === kind).map(([cell]) => cell);

test("a first click is a forced guess, unless a safe cell was marked", () => {
  const recording = drawnRecording("!... ...*");
  expect(lossLesson(verdictOn(recording)).title).toBe("A forced guess");
  const { title, summary } = lossLesson(verdictOn({ ...recording, markedStart: 2 }));
  expect([title, marked(summary, "safe")]).toEqual(["A needless guess", [2]]);
  expect(summary.text).toMatch(/was 29%. The ticked cell was marked ×/);
});

describe("a loss", () => {
  test.each([
    {
      name: "a mine that two numbers prove",
      drawing: "!.*. oooo",
      title: "A provable mine",
      says: "had to be a mine: it follows from two numbers. The ticked cell was certain to be safe.",
      steps: [
        "This 1 (A) needs one mine, so the striped cells can hold one at most. But this 2 (B) needs two mines, so its one other cell must be a mine.",
        "This 1 (C) needs one mine, which must be in the striped cells. That fills this 1 (A) too, so its other neighbour is safe.",
      ],
      ticked: [1],
      pattern: "The 1-2 pattern",
    },
    {
      name: "a mine that needs the mine count",
      drawing: "*o.!",
      title: "A provable mine",
      says: "it follows from one number and how many mines are left",
      steps: [
        "This 1 (A) needs one mine, so the striped cells can hold one at most. But two mines are left, so the one other cell must be a mine.",
      ],
      ringed: [0],
      pattern: "Count the mines",
    },
    {
      name: "a guess beside a safe cell",
      drawing: ".!..* ooo..",
      title: "A needless guess",
      says: "was 50%. The ticked cell was certain to be safe: it follows from two numbers.",
      steps: [
        "This 1 (A) needs one mine, which must be in the striped cells. That fills this 1 (B) too, so its other neighbour is safe.",
      ],
      ticked: [2],
      pattern: "The 1-1 pattern",
    },
    {
      name: "a guess that the mine count made needless",
      drawing: "!.* .o. ... ...",
      title: "A needless guess",
      says: "was 25%.",
      steps: [
        "Only two mines are left. This 2 (A) needs two mines, which must be in the striped cells. That leaves none for any other cell.",
      ],
      ticked: [9],
      pattern: "Count the mines",
    },
    {
      name: "the best guess there was",
      drawing: "!.. .o. ... ..*",
      title: "A forced guess",
      says: "was 13%. No cell was safe, and there was no better guess.",
    },
    {
      name: "a forced guess in the wrong place",
      drawing: "!o... ..... ..... ....*",
      title: "A forced guess",
      says: "was 20%. No cell was certain to be safe. The coach's guess is the ringed one, at 7%. The best play from it wins",
      ringed: [expect.any(Number)],
    },
    {
      name: "a long shot that wins as often as the safest cell",
      drawing: "*o.o*.!",
      title: "A forced guess",
      says: "was 67%. No cell was safe, and no safer guess would have won more often.",
    },
    {
      name: "a true 50/50 of four cells, taken early",
      drawing: ".!..* ooooo",
      title: "A forced guess",
      says: "could be filled in two ways, and nothing on the board could ever tell which.",
      steps: [expect.stringContaining("is safe")],
      ticked: [2],
      ringed: [0, 3, 4],
      pattern: "The 1-1 pattern",
    },
    { name: "a true 50/50", drawing: "!. oo", title: "A forced guess", says: "A true 50/50", ringed: [1] },
    {
      name: "a true 50/50 taken early",
      drawing: "!. oo oo ** ..",
      title: "A forced guess",
      says: "The ticked cell was safe, but this guess would still have been waiting.",
      steps: [expect.stringContaining("With two of the three mines found, only one mine is left.")],
      ticked: [8],
      ringed: [1],
      pattern: "Count the mines",
    },
    {
      name: "a chord on a flag that was provably wrong",
      drawing: "*fF. ocoo",
      title: "A provable mine",
      says: "had a wrong flag, crossed out here. The cell that you hit had to be a mine: it follows from two numbers. The flagged cell with the tick",
      steps: [expect.stringContaining("must be a mine"), expect.stringContaining("is safe")],
      ticked: [1],
      pattern: "The 1-2 pattern",
    },
    {
      name: "a chord on a flag that was a guess",
      drawing: "*f.. .c.. .... ...*",
      title: "A forced guess",
      says: "had a wrong flag, crossed out here. The chance of a mine in the cell that you hit was 13%.",
    },
  ])("$name", ({ drawing, title, says, steps = [], ticked = [], ringed = [], pattern }) => {
    const lesson = lessonOn(drawing);
    expect(lesson.title).toBe(title);
    expect(lesson.summary.text).toContain(says);
    expect(lesson.steps.map(({ text }) => text)).toEqual(steps);
    expect(marked(lesson.summary, "safe")).toEqual(ticked);
    expect(marked(lesson.summary, "guess")).toEqual(ringed);
    expect(lesson.pattern?.name).toBe(pattern);
  });

  test("the summary letters only the numbers that it speaks of", () => {
    expect(marked(lessonOn("!.*. oooo").summary, "number").sort()).toEqual([5, 6]);
  });

  test("a mine that a life had already shown", () => {
    const recording = drawnRecording("!. oo");
    const again = ["revive", "reveal"].map((kind) => ({ kind, cell: 0, at: 9000 }));
    const lesson = lossLesson(verdictOn({ ...recording, moves: [...recording.moves, ...again] }));
    expect(lesson.title).toBe("A mine you had seen");
    expect(marked(lesson.summary, "safe")).toEqual([1]);
  });

  test("a position past the budget is not judged", () => {
    const lesson = lessonOn(latticeDrawing(41).replace("*", "!"));
    expect(lesson.title).toBe("Too tangled to judge");
    expect(lesson.summary.text).toContain("gave up");
  });

  test("a game that was not lost has no verdict", () => {
    expect(verdictOn(drawnRecording("*. oo"))).toBeNull();
    expect(verdictOn(drawnRecording("*o oo"))).toBeNull();
  });
});

describe("a hint", () => {
  function hintOn(drawing, { near = 0, mineCount } = {}) {
    const recording = drawnRecording(drawing);
    const spec = { ...recording.spec, mineCount: mineCount ?? recording.spec.mineCount };
    return hintLesson(adviceFor({ spec, seen: seenFromView(viewBoard(playBack(recording))) }, near));
  }

  test("of equal reasons it gives the nearest, and trusts no flag", () => {
    const drawing = ".*f.*..* oooooooo";
    expect(marked(hintOn(drawing).summary, "safe")).toEqual([2]);
    expect(marked(hintOn(drawing, { near: 7 }).summary, "safe")).toEqual([5]);
  });

  test("it follows a supposition when nothing simpler will do", () => {
    const { steps, pattern } = hintOn("...*. o**oo .o.o*", { near: 3 });
    expect(pattern.name).toBe("What if?");
    expect(steps.map(({ text }) => text)).toEqual([
      "Suppose that the cell with the question mark were a mine.",
      expect.stringMatching(/^Then this 2 \(A\) needs two mines/),
      "But then this 2 (C) could get only one of its two mines. That cannot be, so the cell with the question mark is safe.",
    ]);
  });

  test("as a last resort it points to the numbers whose every arrangement agrees", () => {
    const [{ text, marks }] = hintOn("o...o *o*o* ..*o* .*o..", { near: 5 }).steps;
    expect(text).toContain("Try every way of giving these four numbers their mines");
    expect(marked({ marks }, "number")).toHaveLength(4);
  });

  test("with no safe cell it names the best guess", () => {
    const { title, summary } = hintOn("*o.o*.*");
    expect(title).toBe("Time to guess");
    expect([...summary.marks]).toEqual([[2, { kind: "guess", percent: 33 }]]);
  });

  test("a 50/50 is explained with its other cell striped", () => {
    const { summary } = hintOn("*. oo");
    expect(summary.text).toContain(
      "is 50%. It is in a 50/50 with the striped cell, which nothing can ever settle",
    );
    expect([marked(summary, "guess"), marked(summary, "shared")]).toEqual([[0], [1]]);
  });

  test("a guess in the open says how often it leads on", () => {
    const rows = ["o*..........", ...new Array(11).fill("............")];
    const { summary } = hintOn(rows.join(" "), { mineCount: 30 });
    expect(summary.text).toMatch(/If it is safe, its number proves another cell safe \d+% of the time\.$/);
  });

  test("an impossible position is named as such", () => {
    expect(hintOn("*. oo", { mineCount: 2 }).title).toBe("An impossible position");
  });
});
