import beastSkull from "icon:game-icons/animal-skull";
import anvil from "icon:game-icons/anvil";
import cage from "icon:game-icons/bird-cage";
import hammer from "icon:game-icons/flat-hammer";
import skull from "icon:game-icons/skull-crossed-bones";
import wolf from "icon:game-icons/wolf-head";
import type { Setting } from "../script.ts";

/** The icons that stand about in rooms. They go with each order, because a worker's bundle imports no icon. */
export const PROPS = { anvil, beastSkull, cage, hammer, skull, wolf };

/** All that it takes to paint one room. Lengths are in device pixels. */
export interface Order {
  setting: Setting;
  props: typeof PROPS;
  width: number;
  height: number;
  /** How far down the actors stand. */
  ground: number;
}
