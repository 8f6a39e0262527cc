import { expect, test } from "vitest";
import { MouseReader } from "./mouse.ts";

const BUTTONS = { L: "left", M: "middle", R: "right" };

/** `L+3` presses left on cell 3 and `L-3` releases it. With no cell it is off the board. Cells from 5 up are open. */
function run(script, leftClickChords = false) {
  const reader = new MouseReader({ isOpen: (cell) => cell >= 5, leftClickChords: () => leftClickChords });
  const gestures = script.split(" ").flatMap(([button, action, cell]) => {
    const gesture = reader[action === "+" ? "press" : "release"](BUTTONS[button], cell ? Number(cell) : null);
    return gesture ? [`${gesture.kind} ${gesture.cell}`] : [];
  });
  return { reader, gestures: gestures.join(", ") };
}

test.each([
  ["a left press alone opens nothing", "L+1", ""],
  ["a cell opens where the button is released", "L+1 L-2", "reveal 2"],
  ["releasing off the board opens nothing", "L+1 L-", ""],
  ["a flag goes down on the press", "R+1", "flag 1"],
  ["and only once", "R+1 R-2", "flag 1"],
  ["the middle button chords", "M+5 M-5", "chord 5"],
  ["both buttons, left first, left released first", "L+5 R+5 L-5 R-5", "chord 5"],
  ["both buttons, left first, right released first", "L+5 R+5 R-5 L-5", "chord 5"],
  ["both buttons, right first, left released first", "R+5 L+5 L-5 R-5", "chord 5"],
  ["both buttons, right first, right released first", "R+5 L+5 R-5 L-5", "chord 5"],
  ["the second release of a chord opens no covered cell", "L+5 R+5 R-5 L-1", "chord 5"],
  ["a right press during a left press places no flag", "L+1 R+1 R-1 L-1", "chord 1"],
  ["the 1.5 click", "R+1 L+5 L-5 R-5", "flag 1, chord 5"],
  ["holding right and tapping left chords each time", "R+1 L+5 L-5 L+6 L-6 R-6", "flag 1, chord 5, chord 6"],
  ["a right click on an open cell still counts as a click", "R+5 R-5", "flag 5"],
  ["a plain click works straight after a chord", "L+5 R+5 R-5 L-5 L+1 L-1", "chord 5, reveal 1"],
  ["a release that was pressed elsewhere is ignored", "L-1", ""],
  ["a left click on a number does not chord unless set to", "L+5 L-5", "reveal 5"],
])("%s", (_name, script, expected) => {
  expect(run(script).gestures).toBe(expected);
});

test("with left-click chording, a number chords and a covered cell opens", () => {
  expect(run("L+5 L-5 L+1 L-1", true).gestures).toBe("chord 5, reveal 1");
});

test.each([
  ["L+1", 1, { cell: 1, wide: false }],
  ["L+1", null, null],
  ["R+1", 1, null],
  ["R+1 L+5", 5, { cell: 5, wide: true }],
  ["L+5 R+5 R-5", 1, null],
])("after %s, over cell %s, the right cells look pressed", (script, cell, press) => {
  expect(run(script).reader.pressAt(cell)).toEqual(press);
});

test("a cancelled press does not fire when the button comes up", () => {
  const { reader } = run("L+1");
  reader.cancel();
  expect(reader.release("left", 1)).toBeNull();
});
