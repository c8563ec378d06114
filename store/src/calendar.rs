//! Days, and the calendars on which they are counted.

use jiff::civil::{Date, Weekday, date};
use jiff::tz::{TimeZone, TimeZoneDatabase};
use jiff::{Timestamp, ToSpan};
use std::fmt;
use wordrace_protocol::{Label, Refusal};

/// Counted from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

/// A time zone, which says on which day a moment falls.
#[derive(Clone, Debug)]
pub struct Zone(TimeZone);

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    pub fn of_this_machine() -> Self {
        Self(TimeZone::system())
    }

    /// Such as `America/Los_Angeles`. Chrome gives old names, such as `Asia/Calcutta`, which newer
    /// systems leave out of their own zone data.
    pub fn named(name: &str) -> Result<Self, Refusal> {
        let zone = TimeZone::get(name).or_else(|_| TimeZoneDatabase::bundled().get(name));
        let zone = zone.ok().filter(|zone| !zone.is_unknown());
        zone.map(Self).ok_or_else(|| Refusal::UnknownTimeZone(Label::new(name)))
    }

    /// One that has no name is stored as UTC.
    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn day_at(&self, unix_time: i64) -> Day {
        Day::of(self.0.to_datetime(moment(unix_time)).date())
    }
}

const EPOCH: Date = date(1970, 1, 1);
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// How far ahead homework can be due.
const MAX_DAYS_AHEAD: i32 = 180;

impl Day {
    /// On this machine's calendar.
    pub fn today() -> Self {
        Zone::of_this_machine().day_at(unix_time())
    }

    /// Such as `2027-01-15`.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self::of)
    }

    /// A player's own date, if it is today somewhere on Earth at that time.
    pub fn parse_today(text: &str, unix_time: i64) -> Option<Self> {
        let at_offset = |hours: i64| Self((unix_time + hours * 3_600).div_euclid(86_400) as i32);
        Self::parse(text).filter(|day| (at_offset(-12)..=at_offset(14)).contains(day))
    }

    /// Reads `2027-01-15`, `tomorrow`, or a weekday for the next such day. No other form says
    /// which number is the month.
    pub fn parse_due(text: &str, today: Self) -> Result<Self, Refusal> {
        let weekday = |wanted: Weekday| {
            (1..=7).map(|days| Self(today.0 + days)).find(|day| day.date().weekday() == wanted)
        };
        let due = match text.parse::<Date>() {
            Ok(date) => Some(Self::of(date)),
            Err(_) if text.eq_ignore_ascii_case("tomorrow") => Some(Self(today.0 + 1)),
            Err(_) => weekday_named(text).and_then(weekday),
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

    fn of(date: Date) -> Self {
        Self((date.duration_since(EPOCH).as_hours() / 24) as i32)
    }

    fn date(self) -> Date {
        EPOCH.saturating_add(self.0.clamp(0, 1_000_000).days())
    }
}

/// In full, or by its first three letters.
fn weekday_named(text: &str) -> Option<Weekday> {
    let is_meant =
        |name: &&str| [name, &name[..3]].iter().any(|form| form.eq_ignore_ascii_case(text));
    Weekday::from_monday_zero_offset(WEEKDAYS.iter().position(is_meant)? as i8).ok()
}

fn moment(unix_time: i64) -> Timestamp {
    Timestamp::from_second(unix_time).unwrap_or_default()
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
    Timestamp::now().as_millisecond()
}

/// `2027-01-15 09:30:00`
pub fn utc(unix_time: i64) -> String {
    moment(unix_time).strftime("%F %T").to_string()
}

#[cfg(test)]
mod tests {
    use super::{Day, Refusal, Zone};

    #[test]
    fn a_day_ends_at_the_midnight_of_its_zone_in_winter_and_in_summer() {
        let zone = Zone::named("America/Los_Angeles").unwrap();
        let day_at = |day: i64, hour: i64| zone.day_at(day * 86_400 + hour * 3_600).to_string();
        assert_eq!([day_at(20_834, 7), day_at(20_834, 8)], ["2027-01-15", "2027-01-16"]);
        assert_eq!([day_at(21_015, 6), day_at(21_015, 7)], ["2027-07-15", "2027-07-16"]);
        assert!(
            ["", "Mars/Olympus", "../../etc/passwd"].iter().all(|name| Zone::named(name).is_err())
        );
    }

    #[test]
    fn a_zone_is_known_by_its_old_name() {
        let zone = Zone::named("Asia/Calcutta").unwrap();
        let day_at = |minute: i64| zone.day_at(20_834 * 86_400 + minute * 60).to_string();
        assert_eq!([day_at(18 * 60 + 29), day_at(18 * 60 + 30)], ["2027-01-16", "2027-01-17"]);
    }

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
