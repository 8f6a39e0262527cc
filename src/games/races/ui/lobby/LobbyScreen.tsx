import start from "icon:lucide/flag";
import pencil from "icon:lucide/pencil";
import { type FormEvent, type ReactNode, useState } from "react";
import { AccountButton } from "#client/account/AccountButton.tsx";
import { useAnswer } from "#client/api/queries.ts";
import { useAction } from "#client/api/useAction.ts";
import { Button } from "#client/design/Button.tsx";
import { Dialog } from "#client/design/Dialog.tsx";
import { SwitchField } from "#client/design/Fields.tsx";
import { Panel } from "#client/design/Panel.tsx";
import { Screen } from "#client/design/Screen.tsx";
import { countOf } from "#kernel/words.ts";
import { MAX_RACERS, type RaceSettings } from "#protocol/races.ts";
import { CHANGE_RACE, JOIN_RACE, LIST_RACES, START_RACE } from "#protocol/routes/races.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { Connection, Fault, hostName, type InRace, isHost, TO_RACES, tellFault } from "../room.tsx";
import { describeTerms } from "../wording.ts";
import { Invitation } from "./Invitation.tsx";
import styles from "./lobby.module.css";
import { LeaveButton, Roster } from "./Roster.tsx";
import { BoardRow, SettingsFields } from "./SettingsFields.tsx";

export function LobbyScreen({ room, race }: InRace): ReactNode {
  const [isChanging, setChanging] = useState(false);
  const hosts = isHost(race);
  const watching = race.racers.some((racer) => racer.seat === race.you?.seat && racer.watching);
  const field = race.racers.filter((racer) => !racer.watching);
  return (
    <Screen
      title="Race lobby"
      subtitle={describeTerms(race)}
      back={TO_RACES}
      tools={
        <>
          <Connection room={room} />
          <AccountButton />
        </>
      }
      layout="page"
    >
      <div className={styles.columns}>
        <div className={styles.stack}>
          <div className={styles.start}>
            <p role="status">
              <b>{countOf(field.length, "racer")} at the line</b>
              <span>
                {hosts
                  ? "You are the host. Start when everyone is in."
                  : `Waiting for ${hostName(race)} to start.`}
              </span>
            </p>
            {hosts && (
              <Button
                tone="primary"
                icon={start}
                onClick={() => tellFault(room.ask(requestTo(START_RACE, { params: race })))}
              >
                Start the race
              </Button>
            )}
          </div>
          <Panel
            title="Boards"
            aside={
              hosts && (
                <Button tone="quiet" icon={pencil} onClick={() => setChanging(true)}>
                  Change
                </Button>
              )
            }
          >
            <BoardRow boards={race.boards} />
            <p className="muted">
              No board needs a guess. A mine freezes you for {race.penaltySeconds} seconds.
              {race.handicaps && " Faster players start later."}
              {race.listed && " The club is invited."}
            </p>
          </Panel>
          <Panel title="Players" aside={`${race.racers.length} of ${MAX_RACERS}`}>
            <Roster room={room} race={race} />
          </Panel>
        </div>
        <div className={styles.stack}>
          <Panel title="Scan to join">
            <Invitation code={race.code} />
          </Panel>
          <SwitchField
            label="Only watch"
            hint="Shows every racer's bar, for a big screen."
            value={watching}
            onChange={(on) =>
              tellFault(room.ask(requestTo(JOIN_RACE, { params: race, body: { watching: on } })))
            }
          />
          <LeaveButton race={race} />
        </div>
      </div>
      {isChanging && <SettingsDialog room={room} race={race} onClose={() => setChanging(false)} />}
    </Screen>
  );
}

function SettingsDialog({ room, race, onClose }: InRace & { onClose(): void }): ReactNode {
  const sizes = useAnswer(requestTo(LIST_RACES)).data?.sizes;
  const { boards, penaltySeconds, handicaps, listed } = race;
  const [settings, setSettings] = useState<RaceSettings>({
    tiers: boards.map(({ tier }) => tier),
    penaltySeconds,
    handicaps,
    listed,
  });
  const action = useAction();

  function save(event: FormEvent): void {
    event.preventDefault();
    action.run(
      () => room.ask(requestTo(CHANGE_RACE, { params: race, body: settings })).then(onClose),
      settings.tiers.length === 0 ? "Add at least one board." : undefined,
    );
  }
  return (
    <Dialog title="Change the race" onClose={onClose}>
      <form className={styles.stack} onSubmit={save}>
        <SettingsFields
          sizes={sizes ?? []}
          settings={settings}
          mayList={race.entry === "account"}
          onChange={setSettings}
        />
        <Fault fault={action.fault} />
        <Button type="submit" tone="primary" busy={action.busy}>
          Save
        </Button>
      </form>
    </Dialog>
  );
}
