//! Where each visitor with a key was last seated, so that their next visit's menu can offer it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use wordrace_protocol::{Identity, Name, Token};

#[derive(Clone)]
pub(super) struct HeldSeat {
    pub token: Token,
    /// The one that it was taken under, which need not be the visitor's ssh name.
    pub name: Name,
    /// As the menu words it.
    pub place: String,
}

/// By the visitor's identity: the visit that last had the seat, and the seat.
type Seats = HashMap<[u8; 16], (u64, HeldSeat)>;

#[derive(Default)]
pub(super) struct HeldSeats(Arc<Mutex<Seats>>);

/// One visit's place among the [`HeldSeats`].
#[derive(Clone)]
pub(super) struct SeatNote {
    seats: Arc<Mutex<Seats>>,
    visitor: [u8; 16],
    visit: u64,
}

impl HeldSeats {
    pub(super) fn of(&self, visitor: Identity) -> SeatNote {
        SeatNote { seats: self.0.clone(), visitor: visitor.0, visit: rand::random() }
    }
}

impl SeatNote {
    pub(super) fn read(&self) -> Option<HeldSeat> {
        self.seats().get(&self.visitor).map(|(_, seat)| seat.clone())
    }

    pub(super) fn write(&self, seat: HeldSeat) {
        self.seats().insert(self.visitor, (self.visit, seat));
    }

    /// Unless a later visit has taken a seat since.
    pub(super) fn erase(&self) {
        let mut seats = self.seats();
        if self.is_mine_in(&seats) {
            seats.remove(&self.visitor);
        }
    }

    /// For a visit that is over, whose room holds the seat for `hold_time`.
    pub(super) fn erase_after(self, hold_time: Duration) {
        if self.is_mine_in(&self.seats()) {
            tokio::spawn(async move {
                tokio::time::sleep(hold_time).await;
                self.erase();
            });
        }
    }

    fn is_mine_in(&self, seats: &Seats) -> bool {
        seats.get(&self.visitor).is_some_and(|(visit, _)| *visit == self.visit)
    }

    fn seats(&self) -> MutexGuard<'_, Seats> {
        self.seats.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
