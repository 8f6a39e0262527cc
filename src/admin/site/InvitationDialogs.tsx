import { type ReactNode, useState } from "react";
import { Button } from "#client/design/Button.tsx";
import { CopyLinkButton } from "#client/design/CopyLinkButton.tsx";
import { Dialog } from "#client/design/Dialog.tsx";
import { TextField } from "#client/design/TextField.tsx";
import { formatCount } from "#client/format.ts";
import { randomUuid } from "#client/randomIds.ts";
import { countOf } from "#kernel/words.ts";
import { INVITATION_LIMITS, type Invitation } from "#protocol/invitations.ts";
import { MAKE_INVITATION, REVOKE_INVITATION } from "#protocol/routes/invitations.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { lineFault } from "#protocol/siteChange.ts";
import { ActionDialog } from "../parts/ActionDialog.tsx";
import { change } from "../requests.ts";
import { momentOf } from "../wording.ts";

interface DialogProps {
  invitation: Invitation;
  onClose(): void;
}

function rangeFault(text: string, noun: string, most: number): string | undefined {
  const value = Number(text);
  if (Number.isInteger(value) && value >= 1 && value <= most) return undefined;
  return `Give a number of ${noun} from 1 to ${formatCount(most)}.`;
}

export function InviteDialog(props: { onMade(invitation: Invitation): void; onClose(): void }): ReactNode {
  // It lasts as long as the dialog, so that trying again makes no second invitation.
  const [id] = useState(randomUuid);
  const [label, setLabel] = useState("");
  const [uses, setUses] = useState("1");
  const [days, setDays] = useState("7");
  const body = { id, label, maxUses: Number(uses), days: Number(days) };
  return (
    <ActionDialog
      title="New invitation"
      submit="Make a link"
      fault={
        lineFault(label, "The label", INVITATION_LIMITS.label) ??
        rangeFault(uses, "accounts", INVITATION_LIMITS.uses) ??
        rangeFault(days, "days", INVITATION_LIMITS.days)
      }
      onSubmit={() => change(requestTo(MAKE_INVITATION, { body })).then(props.onMade)}
      onClose={props.onClose}
    >
      <TextField
        label="Label"
        hint="Optional. Only admins see it."
        autoFocus
        value={label}
        onChange={setLabel}
      />
      <TextField label="Accounts it can make" inputMode="numeric" value={uses} onChange={setUses} />
      <TextField label="Days it lasts" inputMode="numeric" value={days} onChange={setDays} />
    </ActionDialog>
  );
}

export function LinkDialog({ invitation, onClose }: DialogProps): ReactNode {
  const { path, uses, maxUses, expiresAt } = invitation;
  const link = location.origin + path;
  return (
    <Dialog title="Pass it on" onClose={onClose}>
      <TextField
        label="Invitation link"
        hint={`Whoever has it can make ${countOf(maxUses - uses, "account")}, until ${momentOf(expiresAt)}.`}
        readOnly
        autoFocus
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <footer>
        <Button onClick={onClose}>Done</Button>
        <CopyLinkButton link={link} />
      </footer>
    </Dialog>
  );
}

export function RevokeDialog({ invitation: { id, status }, onClose }: DialogProps): ReactNode {
  const verb = status === "open" ? "Revoke" : "Remove";
  return (
    <ActionDialog
      title={`${verb} this invitation?`}
      submit={verb}
      tone="danger"
      onSubmit={() => change(requestTo(REVOKE_INVITATION, { params: { invitationId: id } }))}
      onClose={onClose}
    >
      <p>Its link will admit nobody. Accounts that it has made stay.</p>
    </ActionDialog>
  );
}
