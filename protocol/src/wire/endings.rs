//! Why a request is refused, a round ends or a connection closes. The wire has numbers for some of
//! the reasons, and carries the others as sentences.

use super::{Fact, Fields, FrameError, Frames, unknown_variant};
use crate::{Closing, Ending, Fault, NotALetter, Refusal, Removal};

const REFUSED: u32 = 2;
const CLOSED: u32 = 4;

/// The refusals that are only a number.
const BARE_REFUSALS: [(u32, Refusal); 18] = [
    (2, Refusal::CannotFit),
    (4, Refusal::GuessPending),
    (5, Refusal::OutOfTries),
    (6, Refusal::OldRound),
    (7, Refusal::NoRound),
    (8, Refusal::Paused),
    (9, Refusal::NotPlaying),
    (10, Refusal::Finished),
    (12, Refusal::NotHost),
    (13, Refusal::NotSeated),
    (14, Refusal::WrongCode),
    (15, Refusal::CodeNeeded),
    (16, Refusal::RoomFull),
    (17, Refusal::Locked),
    (18, Refusal::Banned),
    (19, Refusal::SeatGone),
    (20, Refusal::Restarted),
    (21, Refusal::Unsupported),
];

pub(super) fn write_refusal(
    frames: &mut Frames,
    refusal: &Refusal,
    words: &dyn Fn(Fact) -> String,
) -> Result<(), FrameError> {
    match refusal {
        Refusal::NotALetter(why) => frames.add(REFUSED, (1u32, why)),
        Refusal::Cooldown(left) => frames.add(REFUSED, (3u32, left)),
        Refusal::TooFast(wait) => frames.add(REFUSED, (11u32, wait)),
        _ => match BARE_REFUSALS.iter().find(|(_, bare)| bare == refusal) {
            Some((number, _)) => frames.add(REFUSED, number),
            None => frames.add(REFUSED, (0u32, words(Fact::Refusal(refusal)))),
        },
    }
}

pub(super) fn read_refusal(fields: &mut Fields) -> Result<Refusal, FrameError> {
    Ok(match fields.number()? {
        0 => Refusal::Worded(fields.take()?),
        1 => Refusal::NotALetter(fields.take::<NotALetter>()?),
        3 => Refusal::Cooldown(fields.take()?),
        11 => Refusal::TooFast(fields.take()?),
        number => {
            let bare = BARE_REFUSALS.into_iter().find(|bare| bare.0 == number);
            bare.ok_or_else(|| unknown_variant(number))?.1
        }
    })
}

/// A removal is written as a kick. The news before it gives the reason.
pub(super) fn write_closing(
    frames: &mut Frames,
    closing: &Closing,
    words: &dyn Fn(Fact) -> String,
) -> Result<(), FrameError> {
    match closing {
        Closing::Left => frames.add(CLOSED, 0u32),
        Closing::LeftAndRevealed(word) => frames.add(CLOSED, (1u32, word)),
        Closing::LeftOthersGuessing => frames.add(CLOSED, 2u32),
        Closing::Kicked | Closing::Removed(_) => frames.add(CLOSED, 3u32),
        Closing::Replaced => frames.add(CLOSED, 4u32),
        Closing::Shutdown => frames.add(CLOSED, 5u32),
        Closing::Fault(fault) => frames.add(CLOSED, (6u32, words(Fact::Fault(fault)))),
    }
}

pub(super) fn read_closing(
    fields: &mut Fields,
    removal: Option<Removal>,
) -> Result<Closing, FrameError> {
    Ok(match fields.number()? {
        0 => Closing::Left,
        1 => Closing::LeftAndRevealed(fields.take()?),
        2 => Closing::LeftOthersGuessing,
        3 => removal.map_or(Closing::Kicked, Closing::Removed),
        4 => Closing::Replaced,
        5 => Closing::Shutdown,
        6 => Closing::Fault(Fault::Worded(fields.take()?)),
        number => return Err(unknown_variant(number)),
    })
}

pub(super) fn documented(ending: Ending) -> Ending {
    if ending == Ending::Passed { Ending::OutOfTries } else { ending }
}
