import type { ReactNode } from "react";
import { classicFace } from "#board/play/classicFaces.ts";
import { BoardCanvas } from "#board/widget/BoardCanvas.tsx";
import type { Skin } from "#board/widget/skins.ts";
import { Segments } from "#client/design/Segments.tsx";
import { BOARD_SKINS } from "#client/settings.ts";
import type { CellView } from "#minefield/view.ts";
import styles from "./SkinPicker.module.css";

const NAMES: Record<Skin, string> = { dark: "Dark", light: "Light", classic: "Classic grey" };
const SAMPLE: CellView[][] = [
  [0, 1, "flag", 3, "covered", "covered", "covered"],
  [0, 1, 2, "flag", "flag", 4, "covered"],
];
const SIZE = { width: 7, height: SAMPLE.length };
const FACES = SAMPLE.flat().map(classicFace);
const ignore = (): void => {};

export function SkinPicker({ value, onChange }: { value: Skin; onChange(skin: Skin): void }): ReactNode {
  return (
    <div className={styles.picker}>
      <Segments
        label="Look of the board"
        segments={BOARD_SKINS.map((skin) => ({
          name: NAMES[skin],
          chosen: skin === value,
          choose: () => onChange(skin),
        }))}
      />
      <div className={styles.sample} inert>
        <BoardCanvas
          key={value}
          size={SIZE}
          neverTurns
          faces={FACES}
          playable={false}
          flagMode={false}
          onGesture={ignore}
          onReady={ignore}
        />
      </div>
    </div>
  );
}
