//! Why something was turned down, or a connection ended.

use super::{Worded, listed, tenths};
use crate::Catalogue;
use wordrace_protocol::*;

impl Worded for Refusal {
    fn worded(&self, t: Catalogue) -> String {
        match self {
            Self::Worded(sentence) => sentence.to_string(),
            Self::NotALetter(NotALetter::Empty) => t.letter_is_empty(),
            Self::NotALetter(NotALetter::Digit) => t.letter_is_digit(),
            Self::NotALetter(NotALetter::Symbol) => t.letter_is_symbol(),
            Self::NotALetter(NotALetter::Several) => t.letter_is_several(),
            Self::NotALetter(NotALetter::Ligature) => t.letter_is_ligature(),
            Self::CannotFit => t.cannot_fit(),
            Self::Cooldown(wait) => t.too_soon(tenths(*wait, t)),
            Self::GuessPending => t.guess_pending(),
            Self::OutOfTries => t.out_of_tries(),
            Self::OldRound => t.old_round(),
            Self::NoRound => t.no_round(),
            Self::Paused => t.game_is_paused(),
            Self::NotPlaying => t.not_playing(),
            Self::Finished => t.word_is_finished(),
            Self::NotYourTurn(name) => t.turn_of(name),
            Self::LetterTried => t.letter_tried(),
            Self::TooManyForeignLetters => t.too_many_foreign_letters(),
            Self::CrowdedAddress => t.crowded_address(),
            Self::CrowdOfNewcomers => t.crowd_of_newcomers(),
            Self::NotInThisMode => t.not_in_this_mode(),
            Self::AlreadySpun => t.already_spun(),
            Self::ConsonantDue => t.consonant_due(),
            Self::OnlyVowels => t.only_vowels_left(),
            Self::VowelTooDear { price, pot } => t.vowel_too_dear(*price, *pot),
            Self::NobodyIsChoosing => t.nobody_is_choosing(),
            Self::AnotherIsChoosing(name) => t.another_is_choosing(name),
            Self::WordTooShort => t.word_too_short(),
            Self::Unplayable(reason) => t.word_unplayable(reason.worded(t)),
            Self::NoAnswer => t.no_answer_typed(),
            Self::NoHelpInTest => t.no_help_in_test(),
            Self::NothingToLookAt => t.nothing_to_look_at(),
            Self::AnotherWordIsMeant => t.another_word_is_meant(),
            Self::ChatOff => t.chat_off_in_room(),
            Self::NotLetIn => t.not_let_in(),
            Self::NothingToSay => t.nothing_to_say(),
            Self::GivesWordAway => t.gives_word_away(),
            Self::Muted(Some(end)) => t.muted_until(end),
            Self::Muted(None) => t.muted_for_good(),
            Self::NoOperator => t.no_operator(),
            Self::TooManyReports => t.too_many_reports(),
            Self::NobodyCalled(name) => t.nobody_called(name),
            Self::NoTeams => t.no_teams(),
            Self::OnNoTeam => t.on_no_team(),
            Self::UnknownTeam(team) => {
                t.unknown_team(listed(team.known.iter().map(|name| t.team_name(name))))
            }
            Self::TeamsBetweenMatches => t.teams_between_matches(),
            Self::OnlyHostMovesOthers => t.only_host_moves_others(),
            Self::SpectatorHasNoTeam => t.spectator_has_no_team(),
            Self::ChallengeNeedsServer => t.challenge_needs_server(),
            Self::NothingToChallengeWith => t.nothing_to_challenge_with(),
            Self::ChallengeNotStored => t.challenge_not_stored(),
            Self::WrongChallengeCode => t.wrong_challenge_code(),
            Self::RulesAreFixed => t.rules_are_fixed(),
            Self::NotAlone => t.not_alone(),
            Self::NotHost => t.not_host(),
            Self::MatchIsOn => t.match_is_on(),
            Self::NoMatch => t.no_match(),
            Self::NoPlayers => t.no_players(),
            Self::RulesBetweenMatches => t.rules_between_matches(),
            Self::UnknownRule(rule) => t.unknown_rule(rule),
            Self::BadValue(rule) => t.bad_value(rule, rule.expects().worded(t)),
            Self::UnknownPack(pack) => t.sorry(t.unknown_pack(&pack.given, listed(&pack.known))),
            Self::ChatOffOnServer => t.chat_off_on_server(),
            Self::TooManyBots => t.too_many_bots(),
            Self::KickingOneself => t.kicking_oneself(),
            Self::RenamingOneself => t.renaming_oneself(),
            Self::NobodyIsWaiting => t.nobody_is_waiting(),
            Self::PlaysOnlyItsList => t.plays_only_its_list(),
            Self::NoResults => t.no_results(),
            Self::NoList => t.no_list(),
            Self::ListTooLarge => t.list_too_large(MAX_LIST_BYTES / 1024),
            Self::ListPartLost => t.list_part_lost(),
            Self::ListBeingRead => t.list_being_read(),
            Self::UnknownLanguage(code) => {
                t.sorry(t.unknown_language(&code.given, listed(&code.known)))
            }
            Self::Unreadable(error) => t.list_unreadable(error.worded(t).trim_end_matches('.')),
            Self::ListTooLong { most, entries } => t.list_too_long(most, entries),
            Self::ListOnlyForLessons => t.list_only_for_lessons(),
            Self::ListIsNotHers => t.list_is_not_yours(),
            Self::HomeworkNeedsServer => t.homework_needs_server(),
            Self::HomeworkBeingStored => t.homework_being_stored(),
            Self::RoomSetAllHomework => t.room_set_all_homework(),
            Self::ServerHoldsAllHomework => t.server_holds_all_homework(),
            Self::NotStored => t.not_stored(),
            Self::AttemptWaits => t.answer_waits_for_store(),
            Self::EachAtHerOwnPace => t.each_at_her_own_pace(),
            Self::SetAtTheDesk => t.set_at_the_desk(),
            Self::HomeworkChanged => t.homework_has_changed(),
            Self::ClassNeedsCard => t.class_needs_card(),
            Self::WrongCard => t.wrong_card(),
            Self::WrongPictures => t.wrong_pictures(),
            Self::TooManyWrongPictures => t.too_many_wrong_pictures(),
            Self::NothingIsDue => t.nothing_is_due(),
            Self::LessonNotOpen => t.lesson_is_not_open(),
            Self::StaffOnly => t.staff_only(),
            Self::WrongStaffSecret => t.wrong_staff_secret(),
            Self::OnlyOnHostsMachine => t.only_on_hosts_machine(),
            Self::KeyOpensADesk => t.key_opens_a_desk(),
            Self::KeyOpensNoDesk => t.key_opens_no_desk(),
            Self::NoLongerThere => t.no_longer_there(),
            Self::NameIsMissing => t.name_is_missing(),
            Self::NameIsTaken(name) => t.name_is_taken(name),
            Self::NoPupils => t.no_pupils_given(),
            Self::TooManyPupils { most } => t.too_many_pupils(most),
            Self::DeskIsFull => t.desk_is_full(),
            Self::LessonIsOn => t.lesson_is_still_on(),
            Self::WordsHaveMarks { taken_out, no_longer_right } => {
                let gone = (!taken_out.is_empty()).then(|| t.words_have_marks(taken_out));
                let wrong = (!no_longer_right.is_empty())
                    .then(|| t.right_answers_would_be_wrong(no_longer_right));
                gone.into_iter().chain(wrong).collect::<Vec<_>>().join(" ")
            }
            Self::RosterLineUnclear(line) => t.roster_line_is_unclear(line),
            Self::StoreTooSlow => t.store_was_too_slow(),
            Self::NotOnThisServer => t.not_on_this_server(),
            Self::DueDateUnreadable { example } => t.due_date_unreadable(example),
            Self::DueDatePast(date) => t.due_date_past(date),
            Self::DueDateTooFar { most_days } => t.due_date_too_far(most_days),
            Self::UnknownTimeZone(name) => t.unknown_time_zone(name),
            Self::WrongPersonalCode => t.wrong_personal_code(),
            Self::WrongTeacherKey => t.wrong_teacher_key(),
            Self::HomeworkClosed => t.homework_is_closed(),
            Self::HomeworkFull => t.homework_is_full(),
            Self::HomeworkFinished { right, words } => t.homework_is_finished(right, words),
            Self::NotSeated => t.not_seated(),
            Self::WrongCode => t.wrong_code(),
            Self::TooManyWrongCodes => t.too_many_wrong_codes(),
            Self::CodeNeeded => t.code_needed(),
            Self::RoomFull => t.room_is_full(),
            Self::Locked => t.room_is_locked(),
            Self::Banned => t.banned_from_room(),
            Self::BannedFromServer(end) => Removal::Banned(end.clone()).worded(t),
            Self::SeatGone => t.seat_gone(),
            Self::Restarted => t.server_restarted(),
            Self::AlreadyInRoom => t.already_in_room(),
            Self::NameFiltered => t.name_filtered(),
            Self::RoomNameFiltered => t.room_name_filtered(),
            Self::TooFast(_) => t.too_fast(),
            Self::Shortage(shortage) => shortage.worded(t),
            Self::NeedsEncryption => t.needs_encryption(),
            Self::KeepsNoResults => t.keeps_no_results(),
            Self::StoreUnreadable => t.store_unreadable(),
            Self::Unsupported => t.unsupported(),
        }
    }
}

impl Worded for Shortage {
    fn worded(&self, t: Catalogue) -> String {
        match *self {
            Self::Connections { for_address } => t.short_of_connections(for_address),
            Self::Rooms { for_address } => t.short_of_rooms(for_address),
            Self::Bots { for_address } => t.short_of_bots(for_address),
            Self::Lists { for_address } => t.short_of_lists(for_address),
        }
    }
}

impl Worded for Invalid {
    fn worded(&self, t: Catalogue) -> String {
        match *self {
            Self::EmptyName => t.name_is_empty(),
            Self::LongName => t.name_is_long(Name::MAX_WIDTH),
            Self::TooLong(bytes) => t.text_is_long(bytes),
            Self::Code => t.expected_code(),
            Self::CodeInLink => t.damaged_link(t.expected_code()),
            Self::Token => t.expected_seat_key(),
            Self::Id => t.expected_id(),
            Self::TeacherKey => t.expected_teacher_key(),
            Self::CodeForKey => t.code_is_no_key(),
            Self::Duration => t.expected_duration(),
            Self::Clock => t.expected_clock(),
            Self::Rounds => t.expected_rounds(),
            Self::Tries => t.expected_tries(),
            Self::Teams => t.expected_teams(MAX_TEAMS),
            Self::OneOf(words) => t.expected_one_of(listed(words)),
        }
    }
}

impl Worded for Closing {
    fn worded(&self, t: Catalogue) -> String {
        match self {
            Self::Left => t.closed_left(),
            Self::LeftAndRevealed(word) => t.the_word_was(word),
            Self::LeftOthersGuessing => t.closed_others_guessing(),
            Self::Kicked => t.closed_kicked(),
            Self::Removed(removal) => removal.worded(t),
            Self::Replaced => t.closed_replaced(),
            Self::Shutdown => t.closed_shutdown(),
            Self::Fault(fault) => t.closed_by_fault(fault.worded(t)),
        }
    }
}

impl Worded for Removal {
    fn worded(&self, t: Catalogue) -> String {
        match self {
            Self::Worded(sentence) => sentence.to_string(),
            Self::Kicked => t.removed_by_operator(),
            Self::Banned(Some(end)) => t.banned_until(end),
            Self::Banned(None) => t.banned_for_good(),
            Self::Erased => t.removed_and_erased(),
            Self::RoomClosed => t.removed_room_closed(),
            Self::RoomUnused => t.removed_room_unused(),
            Self::LessonEnded => t.removed_lesson_ended(),
            Self::NoLongerAdmitted => t.removed_no_longer_admitted(),
        }
    }
}

impl Worded for Fault {
    fn worded(&self, t: Catalogue) -> String {
        match self {
            Self::Worded(sentence) => sentence.to_string(),
            Self::Malformed(detail) => t.fault_malformed(detail),
            Self::RequestTooLarge => t.fault_request_too_large(),
            Self::EventTooLarge => t.fault_event_too_large(),
            Self::TooManyRequests => t.fault_too_many_requests(),
            Self::TooSlow => t.fault_too_slow(),
            Self::EnteredNoRoom => t.fault_entered_no_room(),
            Self::Shortage(shortage) => shortage.worded(t),
            Self::Displaced => t.fault_displaced(),
            Self::RoomGone => t.fault_room_gone(),
            Self::RoomUnreachable => t.fault_room_unreachable(),
            Self::WordNotCounted => t.fault_word_not_counted(),
            Self::DatabaseAway => t.fault_database_away(),
            Self::CutOff => t.fault_cut_off(),
            Self::Stopping => t.fault_stopping(),
            Self::StoppingWithRoomSaved => t.fault_stopping_room_saved(),
            Self::StoppingWhileOthersGoOn => t.fault_stopping_others_go_on(),
        }
    }
}
