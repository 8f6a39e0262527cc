import { CONTENT } from "../content/allContent.ts";
import { createGame } from "../rules/createGame.ts";

export const dungeon = createGame(CONTENT);
export const { book } = dungeon;
