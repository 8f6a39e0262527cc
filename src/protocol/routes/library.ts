import * as z from "zod/mini";
import {
  libraryEntrySchema,
  libraryMapSchema,
  librarySchema,
  mapDeletionSchema,
  mapEditSchema,
  mapRenamingSchema,
  mapVersionsSchema,
  newIdSchema,
  newMapSchema,
  restorationSchema,
  restoredMapSchema,
} from "../library.ts";
import {
  bookingSchema,
  earlyEndSchema,
  earlyRotationSchema,
  scheduleSchema,
  unbookingSchema,
} from "../schedule.ts";
import type { Route } from "./route.ts";

const mapParams = z.object({ mapId: z.uuid() });
const mondayParams = z.object({ monday: z.string().check(z.describe("A coming Monday, like 2026-03-09")) });

export const LIST_MAPS = {
  method: "GET",
  path: "/admin/maps",
  token: "required",
  answer: librarySchema,
} satisfies Route;

export const ADD_MAP = {
  method: "POST",
  path: "/admin/maps",
  token: "required",
  body: newMapSchema,
  answer: libraryEntrySchema,
} satisfies Route;

export const GET_MAP = {
  method: "GET",
  path: "/admin/maps/:mapId",
  token: "required",
  params: mapParams,
  answer: libraryMapSchema,
} satisfies Route;

export const SAVE_MAP = {
  method: "PUT",
  path: "/admin/maps/:mapId",
  token: "required",
  params: mapParams,
  body: mapEditSchema,
  answer: libraryEntrySchema,
} satisfies Route;

export const RENAME_MAP = {
  method: "PATCH",
  path: "/admin/maps/:mapId",
  token: "required",
  params: mapParams,
  body: mapRenamingSchema,
  answer: libraryEntrySchema,
} satisfies Route;

export const DUPLICATE_MAP = {
  method: "POST",
  path: "/admin/maps/:mapId/copies",
  token: "required",
  params: mapParams,
  query: newIdSchema,
  answer: libraryEntrySchema,
} satisfies Route;

export const DELETE_MAP = {
  method: "DELETE",
  path: "/admin/maps/:mapId",
  token: "required",
  params: mapParams,
  query: mapDeletionSchema,
  answer: z.undefined(),
} satisfies Route;

export const LIST_MAP_VERSIONS = {
  method: "GET",
  path: "/admin/map-versions",
  token: "required",
  answer: mapVersionsSchema,
} satisfies Route;

export const RESTORE_MAP = {
  method: "POST",
  path: "/admin/maps/:mapId/restoration",
  token: "required",
  params: mapParams,
  body: restorationSchema,
  answer: restoredMapSchema,
} satisfies Route;

export const GET_SCHEDULE = {
  method: "GET",
  path: "/admin/schedule",
  token: "required",
  answer: scheduleSchema,
} satisfies Route;

export const BOOK_WEEK = {
  method: "PUT",
  path: "/admin/schedule/:monday",
  token: "required",
  params: mondayParams,
  body: bookingSchema,
  answer: scheduleSchema,
} satisfies Route;

export const UNBOOK_WEEK = {
  method: "DELETE",
  path: "/admin/schedule/:monday",
  token: "required",
  params: mondayParams,
  query: unbookingSchema,
  answer: scheduleSchema,
} satisfies Route;

export const END_WEEK_EARLY = {
  method: "POST",
  path: "/admin/rotation",
  token: "required",
  body: earlyEndSchema,
  answer: earlyRotationSchema,
} satisfies Route;
