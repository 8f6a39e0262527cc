// Loaded into the server's process ahead of the command, so that a test can move its clock over IPC.
let aheadMs = Number(process.env.CLOCK_AHEAD_MS);

globalThis.Date = new Proxy(Date, {
  construct: (Real, parts, target) =>
    Reflect.construct(Real, parts.length > 0 ? parts : [Real.now() + aheadMs], target),
  get: (Real, name) => (name === "now" ? () => Real.now() + aheadMs : Reflect.get(Real, name)),
});

process.on("message", (ms) => {
  aheadMs = ms;
  process.send("moved");
});
process.channel.unref();
