//! Days, on this machine's calendar.

use chrono::{DateTime, Datelike, Days, Local, NaiveDate, Weekday};
use std::fmt;
use wordrace_protocol::Refusal;

/// Counted from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Day(pub i32);

/// How far ahead homework can be due.
const MAX_DAYS_AHEAD: i32 = 180;

impl Day {
    pub fn today() -> Self {
        Self::of(Local::now().date_naive())
    }

    /// A player's own date, if it is today somewhere on Earth at that time.
    pub fn parse_today(text: &str, unix_time: i64) -> Option<Self> {
        let at_offset = |hours: i64| Self((unix_time + hours * 3_600).div_euclid(86_400) as i32);
        text.parse().ok().map(Self::of).filter(|day| (at_offset(-12)..=at_offset(14)).contains(day))
    }

    /// Reads `2027-01-15`, `tomorrow`, or a weekday for the next such day. No other form says
    /// which number is the month.
    pub fn parse_due(text: &str, today: Self) -> Result<Self, Refusal> {
        let weekday = |wanted: Weekday| {
            (1..=7).map(|days| Self(today.0 + days)).find(|day| day.date().weekday() == wanted)
        };
        let due = match text.parse::<NaiveDate>() {
            Ok(date) => Some(Self::of(date)),
            Err(_) if text.eq_ignore_ascii_case("tomorrow") => Some(Self(today.0 + 1)),
            Err(_) => text.parse().ok().and_then(weekday),
        };
        match due {
            None => {
                Err(Refusal::DueDateUnreadable { example: Self(today.0 + 7).to_string().into() })
            }
            Some(due) if due < today => Err(Refusal::DueDatePast(due.to_string().into())),
            Some(due) if due.0 > today.0 + MAX_DAYS_AHEAD => {
                Err(Refusal::DueDateTooFar { most_days: MAX_DAYS_AHEAD as u32 })
            }
            Some(due) => Ok(due),
        }
    }

    fn of(date: NaiveDate) -> Self {
        Self((date - DateTime::UNIX_EPOCH.date_naive()).num_days() as i32)
    }

    fn date(self) -> NaiveDate {
        let epoch = DateTime::UNIX_EPOCH.date_naive();
        epoch.checked_add_days(Days::new(self.0.max(0) as u64)).unwrap_or(epoch)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.date().fmt(f)
    }
}

pub fn unix_time() -> i64 {
    std::time::SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
}

pub fn unix_millis() -> i64 {
    chrono::Utc::now().timestamp_millis()
}

/// `2027-01-15 09:30:00`
pub fn utc(unix_time: i64) -> String {
    chrono::DateTime::from_timestamp(unix_time, 0).unwrap_or_default().format("%F %T").to_string()
}

#[cfg(test)]
mod tests {
    use super::{Day, Refusal};

    #[test]
    fn a_players_date_counts_while_it_is_today_somewhere() {
        let accepted = |hour: i64| {
            let dates = ["2026-12-25", "2026-12-26", "2026-12-27", "2026-12-28", "", "soon"];
            dates.map(|date| Day::parse_today(date, 20_813 * 86_400 + hour * 3_600).is_some())
        };
        assert_eq!(accepted(3), [true, true, false, false, false, false]);
        assert_eq!(accepted(20), [false, true, true, false, false, false]);
    }

    #[test]
    fn a_due_date_is_a_date_or_the_next_such_weekday() {
        let saturday = Day(20_813);
        let due = |text| Day::parse_due(text, saturday).map(|day| day.to_string());
        let read = ["2026-12-26", "tomorrow", "Friday", "sat"].map(|text| due(text).unwrap());
        assert_eq!(read, ["2026-12-26", "2026-12-27", "2027-01-01", "2027-01-02"]);
        let refused = ["1/2/2027", "2026-12-25", "2028-01-01"].map(|text| due(text).unwrap_err());
        let [example, past] = ["2027-01-02", "2026-12-25"].map(wordrace_protocol::Label::new);
        let too_far = Refusal::DueDateTooFar { most_days: 180 };
        assert_eq!(
            refused,
            [Refusal::DueDateUnreadable { example }, Refusal::DueDatePast(past), too_far]
        );
    }
}
