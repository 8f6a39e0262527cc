import { expect, test } from "vitest";
import { SCHEDULE_WEEKS } from "#protocol/schedule.ts";
import { verdict } from "../testing/answers.ts";
import { describeOnOneDatabase } from "../testing/databases.ts";
import { startWithAdmin } from "./testing/admins.ts";

describeOnOneDatabase("the calendar", (open) => {
  test("what it foretells is what rotation does, after bookings, a change of mind and an early start", async () => {
    const { server, root, read, library, passWeek } = await startWithAdmin(await open());
    const maps = await library();
    const book = (monday, nth) => verdict(root.put(`/admin/schedule/${monday}`, { mapId: maps[nth].id }));
    await book("2026-03-09", 5);
    await root.delete("/admin/schedule/2026-03-09");
    await book("2026-03-16", 9);
    await book("2026-03-16", 0);
    await book("2026-04-06", 1);
    expect([await book("2026-03-02", 1), await book("2028-03-06", 1)]).toEqual([
      "bad_request",
      "bad_request",
    ]);

    const start = { weekId: (await server.week()).id, mapId: maps[3].id };
    await Promise.all([root.post("/admin/rotation", start), root.post("/admin/rotation", start)]);
    const starts = (await read("/admin/log")).entries.filter(({ action }) => action.kind === "start-week");
    expect(starts).toMatchObject([{ action: { name: maps[3].name, week: 2 } }]);

    const { running, ended, coming } = await read("/admin/schedule");
    expect([running.name, ended.map(({ name }) => name)]).toEqual([maps[3].name, [maps[0].name]]);
    expect(coming).toHaveLength(SCHEDULE_WEEKS);
    expect(coming.filter(({ booked }) => booked)).toMatchObject([
      { monday: "2026-03-16", mapId: maps[0].id },
      { monday: "2026-04-06", mapId: maps[1].id },
    ]);
    for (const { monday, mapId } of coming.slice(0, maps.length + 3)) {
      const { startsAt, map } = await passWeek();
      expect([startsAt.slice(0, 10), map.name]).toEqual([monday, maps.find(({ id }) => id === mapId).name]);
    }
  });

  test("a map moves to another week in one step, and no booking is undone by an admin who has not seen it", async () => {
    const { server, root, read, library } = await startWithAdmin(await open());
    const [, mine, theirs] = (await library()).map(({ id }) => id);
    const book = (monday, booking) => verdict(root.put(`/admin/schedule/${monday}`, booking));
    const booked = async () =>
      (await read("/admin/schedule")).coming.flatMap((week) =>
        week.booked ? [[week.monday, week.mapId]] : [],
      );
    await book("2026-03-09", { mapId: mine });
    await book("2026-03-23", { mapId: theirs });

    expect([
      await book("2026-03-23", { mapId: mine, replaces: null, insteadOf: "2026-03-09" }),
      await verdict(root.delete(`/admin/schedule/2026-03-23?mapId=${mine}`)),
      await book("2026-03-16", { mapId: mine, replaces: null, insteadOf: "2026-03-09" }),
      await book("2026-03-16", { mapId: mine, insteadOf: "2026-03-16" }),
      await book("2026-03-16", { mapId: mine, insteadOf: "2026-03-23" }),
    ]).toEqual(["booking_changed", "booking_changed", 200, 200, 200]);
    expect(await booked()).toEqual([
      ["2026-03-16", mine],
      ["2026-03-23", theirs],
    ]);

    await root.post("/admin/rotation", {
      weekId: (await server.week()).id,
      mapId: mine,
      insteadOf: "2026-03-16",
    });
    expect(await booked()).toEqual([["2026-03-23", theirs]]);
  });
});
