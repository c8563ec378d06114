//! What teachers and pupils ask of their classes outside any room, whichever door they came through.

mod desk;
mod workbook;

pub(crate) use desk::{DeskAnswer, DeskRequest};

use crate::config::Site;
use crate::gate::{Codes, Lookup, Spender, Spent, source_of};
use crate::hub::Hub;
use std::{net::IpAddr, time::Duration};
use tokio::time::timeout;
use wordrace_game::IdentityHash;
use wordrace_protocol::{Code, DueList, Id, Refusal, Roster, Token};
use wordrace_store::calendar::unix_time;
use wordrace_store::classes::{self, operator};
use wordrace_store::sql::{self, Database};

/// A whole school may come in the same second. A client waits 15 s for its answer.
const PATIENCE: Duration = Duration::from_secs(9);

/// Somebody at one address, with a question for the classes of a server.
#[derive(Clone, Copy)]
pub(crate) struct Asker<'a> {
    pub hub: &'a Hub,
    pub address: Option<IpAddr>,
}

impl Asker<'_> {
    pub(crate) async fn read<T: Send + 'static>(
        self,
        work: impl FnOnce(&mut Database) -> sql::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let store = self.hub.store.as_ref().ok_or(Refusal::HomeworkNeedsServer)?;
        Box::pin(timeout(PATIENCE, store.classes.read(work)))
            .await
            .unwrap_or(Err(Refusal::StoreUnreadable))
    }

    pub(crate) async fn write<T: Send + 'static>(
        self,
        work: impl FnOnce(&mut Database) -> sql::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let store = self.hub.store.as_ref().ok_or(Refusal::HomeworkNeedsServer)?;
        Box::pin(timeout(PATIENCE, store.classes.write(work)))
            .await
            .unwrap_or(Err(Refusal::StoreTooSlow))
    }

    /// For whatever tells a right code from a wrong one. It takes one of the address's turns.
    pub(crate) async fn look_up<T>(
        self,
        codes: impl Into<Codes>,
        question: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        use Refusal::{WrongCard, WrongCode, WrongPersonalCode, WrongStaffSecret};
        let lookup = Lookup::wait_for_turn(&self.hub.gate, self.address, codes.into()).await;
        let lookup = lookup.ok_or(Refusal::TooManyWrongCodes)?;
        let answer = question.await;
        if !matches!(answer, Err(WrongCode | WrongCard | WrongPersonalCode | WrongStaffSecret)) {
            lookup.was_right();
        }
        answer
    }

    pub(crate) fn spend(self, spent: Spent, amount: f64) -> Result<(), Refusal> {
        let spender = Spender { address: self.address, ..Spender::default() };
        self.hub.gate.spend(spent, amount, spender).map_err(Refusal::TooFast)
    }

    /// Only a school's server has staff.
    pub(crate) async fn check_staff(self, secret: Option<Code>) -> Result<(), Refusal> {
        if self.hub.site != Site::School {
            return Ok(());
        }
        let secret = secret.ok_or(Refusal::StaffOnly)?;
        let check = async {
            let stored = self.read(operator::staff_secret).await?;
            (stored == Some(secret)).then_some(()).ok_or(Refusal::WrongStaffSecret)
        };
        self.look_up(secret, check).await
    }

    pub(crate) fn is_on_this_machine(self) -> bool {
        self.address.is_some_and(|address| address.to_canonical().is_loopback())
    }

    /// On a laptop, only whoever sits at it.
    pub(crate) fn may_ask_for_a_desk(self) -> bool {
        self.hub.site != Site::Laptop || self.is_on_this_machine()
    }

    pub(crate) async fn new_desk(self, staff_secret: Option<Code>) -> Result<Token, Refusal> {
        self.may_ask_for_a_desk().then_some(()).ok_or(Refusal::OnlyOnHostsMachine)?;
        self.check_staff(staff_secret).await?;
        self.spend(Spent::Write, 10.0)?;
        let places = self.places();
        self.write(move |database| classes::create_desk(database, places, unix_time())).await
    }

    fn places(self) -> classes::Places {
        self.hub.directory.services.places(source_of(self.address))
    }

    pub(crate) async fn roster(self, class: Code) -> Result<Roster, Refusal> {
        self.look_up(class, self.read(move |database| classes::roster(database, class))).await
    }

    /// The code of her card. Wrong pictures count against her row, from wherever they come. Her card's
    /// code still works meanwhile, so that nobody can lock a classmate out.
    pub(crate) async fn sign_in(
        self,
        class: Code,
        pupil: Id,
        pictures: Vec<u8>,
    ) -> Result<Code, Refusal> {
        let (gate, row) = (&self.hub.gate, IdentityHash::of_row(class, pupil));
        let spender = Spender { seat: Some(row), ..Spender::default() };
        gate.spend(Spent::Pictures, 1.0, spender).map_err(|_| Refusal::TooManyWrongPictures)?;
        let question =
            self.read(move |database| classes::card_for(database, class, pupil, &pictures));
        let answer = self.look_up(class, question).await;
        if answer != Err(Refusal::WrongPictures) {
            gate.give_back(Spent::Pictures, row);
        }
        answer.inspect(|card| gate.vouch_for(self.address, (*card).into()))
    }

    pub(crate) async fn due_list(self, card: Code) -> Result<DueList, Refusal> {
        self.look_up(
            card,
            self.read(move |database| classes::due_list(database, card, unix_time())),
        )
        .await
    }
}
