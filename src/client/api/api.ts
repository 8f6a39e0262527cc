import { profiles } from "../account/player.ts";
import { ApiClient } from "./ApiClient.ts";

export const api = new ApiClient(profiles);
