export const TITLE_PATH = "/dungeon";
export const PLAY_PATH = "/dungeon/play";
