//! A spin of the wheel. The server decides it at once; the screen holds back what follows from it
//! until the wheel has been seen to stop.

use std::collections::VecDeque;

use wordrace_protocol::{Event, Millis, News};

const TURNING_TIME: Millis = 1_600;
/// How many wedges pass the pointer.
const TRAVEL: f32 = 30.0;
/// More than a spin's worth of a busy room's events.
const MAX_HELD: usize = 200;

#[derive(Default)]
pub(super) struct Spin {
    /// When it began, and where it stops.
    turning: Option<(Millis, u32)>,
    held: VecDeque<Event>,
}

impl Spin {
    /// Returns the events that may be shown now.
    pub(super) fn take_in(&mut self, event: Event, now: Millis) -> Vec<Event> {
        let stops_at = match &event {
            Event::News(news) if let News::Spun { position, .. } = **news => Some(position),
            _ => None,
        };
        // A screen that is behind must catch up, not fall further back.
        let is_urgent = matches!(event, Event::Welcome(_) | Event::Closed(_));
        let mut shown = Vec::new();
        if stops_at.is_some() || is_urgent || self.held.len() >= MAX_HELD {
            shown.extend(self.held.drain(..));
            self.turning = stops_at.map(|position| (now, position));
        }
        match self.turning {
            Some(_) => self.held.push_back(event),
            None => shown.push(event),
        }
        shown
    }

    /// The events that were held, once the wheel has stopped.
    pub(super) fn release(&mut self, now: Millis) -> Vec<Event> {
        match self.turning.take_if(|(start, _)| now >= *start + TURNING_TIME) {
            Some(_) => self.held.drain(..).collect(),
            None => Vec::new(),
        }
    }

    /// Which wedge is at the pointer, with a fraction, while the wheel turns. It may be negative.
    pub(super) fn position(&self, now: Millis) -> Option<f32> {
        let (start, stop) = self.turning?;
        let left = 1.0 - (now.saturating_sub(start) as f32 / TURNING_TIME as f32).min(1.0);
        Some(stop as f32 - TRAVEL * left.powi(3))
    }
}
