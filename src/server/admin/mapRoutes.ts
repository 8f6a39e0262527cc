import * as z from "zod/mini";
import {
  libraryEntrySchema,
  libraryMapSchema,
  librarySchema,
  mapDeletionSchema,
  mapEditSchema,
  mapRenamingSchema,
  newMapSchema,
} from "../../protocol/admin.ts";
import type { Api, Context } from "../context.ts";
import { ERROR_RESPONSES } from "../http/errors.ts";
import { BEARER } from "../http/openApi.ts";
import { adminIdOf } from "./guard.ts";
import { act } from "./log.ts";
import { addMap, changeMap, deleteMap, duplicateMap, listMaps, readMap } from "./maps.ts";

const params = z.object({ mapId: z.uuid() });
const ENTRY = { 200: libraryEntrySchema, ...ERROR_RESPONSES };
const IF_UNCHANGED = "Refused with `map_changed` if `baseRevision` is no longer the map's revision.";

export function mapRoutes(api: Api, context: Context): void {
  api.get(
    "/admin/maps",
    {
      schema: {
        summary: "The library, with a thumbnail in place of each map",
        security: BEARER,
        response: { 200: librarySchema, ...ERROR_RESPONSES },
      },
    },
    async () => ({ maps: await listMaps(context.db) }),
  );

  api.post(
    "/admin/maps",
    {
      schema: { summary: "Add a map to the library", security: BEARER, body: newMapSchema, response: ENTRY },
    },
    (request) => act(context, adminIdOf(request), (acting) => addMap(acting, request.body.map)),
  );

  api.get(
    "/admin/maps/:mapId",
    {
      schema: {
        summary: "A map in full",
        security: BEARER,
        params,
        response: { 200: libraryMapSchema, ...ERROR_RESPONSES },
      },
    },
    (request) => readMap(context.db, request.params.mapId),
  );

  api.put(
    "/admin/maps/:mapId",
    {
      schema: {
        summary: "Save a map over its earlier self",
        description: IF_UNCHANGED,
        security: BEARER,
        params,
        body: mapEditSchema,
        response: ENTRY,
      },
    },
    (request) => {
      const { map, baseRevision } = request.body;
      return act(context, adminIdOf(request), (acting) =>
        changeMap(acting, { ...request.params, baseRevision }, map),
      );
    },
  );

  api.patch(
    "/admin/maps/:mapId",
    {
      schema: {
        summary: "Rename a map",
        description: IF_UNCHANGED,
        security: BEARER,
        params,
        body: mapRenamingSchema,
        response: ENTRY,
      },
    },
    (request) => {
      const { name, baseRevision } = request.body;
      return act(context, adminIdOf(request), (acting) =>
        changeMap(acting, { ...request.params, baseRevision }, { name }),
      );
    },
  );

  api.post(
    "/admin/maps/:mapId/copies",
    { schema: { summary: "Duplicate a map", security: BEARER, params, response: ENTRY } },
    (request) => act(context, adminIdOf(request), (acting) => duplicateMap(acting, request.params.mapId)),
  );

  api.delete(
    "/admin/maps/:mapId",
    {
      schema: {
        summary: "Delete a map and its bookings",
        description: `${IF_UNCHANGED} The last map cannot be deleted.`,
        security: BEARER,
        params,
        querystring: mapDeletionSchema,
        response: { 204: z.undefined(), ...ERROR_RESPONSES },
      },
    },
    async (request, reply) => {
      await act(context, adminIdOf(request), (acting) =>
        deleteMap(acting, { ...request.params, ...request.query }),
      );
      return reply.status(204).send();
    },
  );
}
