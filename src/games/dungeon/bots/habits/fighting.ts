import type { Seat } from "../Seat.ts";

/** Lets a fight that has begun play out, and spares whoever yields. Answers the share of the foes' HP that is left. */
export function watch(seat: Seat, runsBelow = 0): number {
  while (seat.isFighting) {
    const isLosing = runsBelow > 0 && seat.view.hero.hp < runsBelow * seat.view.sheet.stats.maxHp;
    if (isLosing && seat.send({ type: "run" })) return 1;
    if (!seat.send({ type: "step" })) return 1;
  }
  const { scene } = seat.view;
  if (scene.kind === "victory")
    for (const foe of scene.pleading) seat.send({ type: "judge", foe, spare: true });
  seat.send({ type: "proceed" });
  if (scene.kind !== "defeat") return 0;
  const left = scene.battle.foes.filter(({ out, called }) => !out && !called);
  return Math.max(0.001, ...left.map(({ hp, maxHp }) => hp / maxHp));
}

/** Fights whoever is in the room, and runs if HP falls below a share. Answers whether the hero won. */
export function fight(seat: Seat, { runsBelow = 0 } = {}): boolean {
  return seat.send({ type: "fight" }) && watch(seat, runsBelow) === 0;
}
