//! A pupil's word: what she has to go by, the help that she has had, and what was wrong with her try.

use super::{Scene, Theme, bar, draw_text, feed, wrapped};
use crate::player::{exercise, guidance};
use crate::wording::board;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use wordrace_protocol::{Correction, Flaw, Lesson, Question, Round};

pub(super) fn draw(frame: &mut Frame, area: Rect, scene: Scene, round: &Round, lesson: &Lesson) {
    let Scene { game, view, theme, t, now } = scene;
    let paragraph = |text: &str, style: Style| -> Vec<Line<'static>> {
        let rows = wrapped(text, area.width.into()).into_iter().filter(|row| !row.is_empty());
        rows.map(|row| Line::styled(row, style)).collect()
    };
    let done = round.number.saturating_sub(round.word.is_none().into());
    let mut parts = vec![
        paragraph(&bar(done.into(), lesson.words.into(), 20), theme.accent()),
        paragraph(&round.category, Theme::FAINT),
        paragraph(round.hint.as_deref().unwrap_or_default(), Theme::STRONG),
    ];
    if let Some(question) = view.question() {
        parts.push(paragraph(&question.sentence, Style::new().italic()));
        parts.push(
            word(scene, question)
                .map(|word| paragraph(&format!(" {word} "), theme.good().bold().reversed()))
                .unwrap_or_default(),
        );
        parts.extend(
            exercise::other_answers(question, t).map(|others| paragraph(&others, theme.good())),
        );
        parts.push(paragraph(&board(&question.cells), theme.accent().bold()));
        parts.extend(exercise::bank(question, t).map(|bank| paragraph(&bank, theme.accent())));
        if let Some(correction) = question.correction.as_ref().filter(|_| !question.is_done) {
            let advice = paragraph(&exercise::advice(correction, t), theme.bad());
            parts.push([vec![corrected(correction, theme)], advice].concat());
        }
    }
    let message = match game.flash(now) {
        Some(flash) => paragraph(&flash.text, theme.tone(flash.tone).bold()),
        None if game.player.is_looking() => paragraph(&t.guide_cover(), theme.accent().bold()),
        None => paragraph(&guidance(view, "", t).unwrap_or_default(), theme.accent().bold()),
    };
    parts.push(message);
    parts.retain(|part| !part.is_empty());

    let feed_height = if area.height >= 20 { 5 } else { 0 };
    let [top, feed_area] = Layout::vertical([Fill(1), Length(feed_height)]).areas(area);
    let has_room = parts.iter().map(|part| part.len() + 1).sum::<usize>() <= top.height.into();
    let lines = if has_room { parts.join(&Line::default()) } else { parts.concat() };
    let top = top.centered_vertically(Length(lines.len() as u16));
    draw_text(frame, Text::from(lines).centered(), top);
    feed::draw(frame, feed_area, scene);
}

/// While she looks at it, copies it, or has just finished it.
fn word<'a>(scene: Scene, question: &'a Question) -> Option<&'a str> {
    let looked_at = question.say.as_ref().filter(|_| scene.game.player.is_looking());
    looked_at.map(|say| &*say.word).or(question.answers.first().map(|answer| &**answer))
}

/// Without colour, the brackets and the gap say the same.
fn corrected(correction: &Correction, theme: Theme) -> Line<'static> {
    if !theme.has_colour {
        return Line::styled(exercise::marked_up(correction), Theme::STRONG);
    }
    let letter = |(glyph, flaw): &(_, Flaw)| {
        let style = if *flaw == Flaw::None { Theme::STRONG } else { theme.bad().reversed().bold() };
        Span::styled(exercise::shown_letter(glyph, *flaw).to_owned(), style)
    };
    correction.letters.iter().map(letter).collect()
}
