//! What a room has the store do for its challenges.

use super::Mail;
use super::background::{Background, MOVE_PATIENCE};
use std::time::Duration;
use tokio::time::{sleep, timeout};
use wordrace_game::{IdentityHash, Input, NewChallenge, RunRecord};
use wordrace_protocol::{Code, Label, PlayerId, Refusal};
use wordrace_store::Write;

const RETRY_TIME: Duration = Duration::from_secs(2);

impl Background {
    pub(super) fn store_challenge(&self, new: NewChallenge, asker: Option<PlayerId>) {
        let Some(store) = self.services().store.clone() else { return };
        let Some(player) = asker else {
            // Strangers will see the name, and the filter may be newer than its player's visit.
            if self.services().policy.get().allows(&new.challenger.name) {
                self.services().tasks.spawn(async move { store.add_challenge(new).await });
            }
            return;
        };
        let patience = self.services().gate.limits().save_time;
        self.hand_out(async move {
            let outcome = timeout(patience, store.add_challenge(new)).await.ok().flatten();
            Input::ChallengeStored(player, outcome.ok_or(Refusal::ChallengeNotStored))
        });
    }

    /// After the last, the table is read for as long as it takes, or as the room lasts.
    pub(super) fn save_run(&self, code: Code, record: RunRecord, is_last: bool) {
        let identity = record.identity;
        self.write(Write::Run(code, record));
        let Some(store) = self.services().store.clone().filter(|_| is_last) else { return };
        let mailbox = self.handle.mailbox.clone();
        tokio::spawn(async move {
            while !mailbox.is_closed() {
                if let Some(found) = store.challenge(code, identity).await {
                    let table = found.map(|challenge| challenge.table).unwrap_or_default();
                    return drop(
                        mailbox.send(Mail::Input(Box::new(Input::TableRead(code, table)))).await,
                    );
                }
                sleep(RETRY_TIME).await;
            }
        });
    }

    /// A store that fails or dawdles is no reason not to play.
    pub(super) fn read_run(&self, code: Code, identity: IdentityHash) {
        let store = self.services().store.clone();
        self.hand_out(async move {
            let found =
                timeout(MOVE_PATIENCE, async { store?.challenge(code, identity).await }).await;
            Input::RunRead(found.ok().flatten().flatten().map(Box::new))
        });
    }

    /// A store that fails or dawdles has none.
    pub(super) fn find_ghosts(&self, player: PlayerId, identity: IdentityHash, pack: Label) {
        let (store, patience) =
            (self.services().store.clone(), self.services().gate.limits().save_time);
        self.hand_out(async move {
            let found =
                timeout(patience, async { store?.challenge_for_visitor(pack, identity).await })
                    .await;
            Input::GhostsFound(player, found.ok().flatten().map(Box::new))
        });
    }
}
