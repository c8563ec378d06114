//! A lesson: the class for its teacher, and the end of it for a pupil.

use super::{Scene, Theme, bar, draw_text, feed, fitted, panel, wrapped};
use crate::player::{exercise, lesson};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use wordrace_protocol::{Lesson, Pupil};

const COLUMN_WIDTH: u16 = 36;

/// It shows no word and no score, and is in the order of names, so it can be projected.
fn draw_class(frame: &mut Frame, area: Rect, scene: Scene) {
    let pupils = scene.game.pupils();
    let mut block =
        panel(scene.t.your_class(lesson::headcount(pupils, scene.room_time(), scene.t)));
    let inner = block.inner(area);
    let rows = usize::from(inner.height).max(1);
    let columns = pupils.len().div_ceil(rows).clamp(1, (inner.width / COLUMN_WIDTH).max(1).into());
    if pupils.len() > rows * columns {
        block = block
            .title_bottom(Line::from(format!(" {} ", scene.t.class_lists_all())).right_aligned());
    }
    frame.render_widget(block, area);
    let areas = Layout::horizontal(vec![Fill(1); columns]).spacing(2).split(inner);
    for (pupils, area) in pupils.chunks(rows).zip(areas.iter()) {
        let lines: Text = pupils.iter().map(|pupil| row(scene, pupil, area.width.into())).collect();
        draw_text(frame, lines, *area);
    }
}

pub(super) fn draw_teachers_screen(frame: &mut Frame, area: Rect, scene: Scene) {
    let word = centred(&class_word(scene), area, |_| Theme::STRONG);
    let heights = [Length(word.height() as u16), Fill(1), Length((area.height / 4).min(5))];
    let [word_area, class, feed_area] = Layout::vertical(heights).areas(area);
    draw_text(frame, word, word_area);
    draw_class(frame, class, scene);
    feed::draw(frame, feed_area, scene);
}

/// Of a class that goes together.
fn class_word(Scene { game, view, t, .. }: Scene) -> Vec<String> {
    let Some((round, question)) = view.round.as_ref().zip(view.question()) else {
        return Vec::new();
    };
    let say = question.say.as_ref().filter(|_| view.room.rules.is_test());
    let lines = [
        round.hint.as_ref().map(|clue| t.hint_is(clue)),
        say.map(|say| {
            if game.player.shows_dictation {
                exercise::dictation(say, t)
            } else {
                t.look_to_read_aloud()
            }
        }),
        round.word.as_ref().filter(|word| !word.is_empty()).map(|word| t.the_word_was(word)),
    ];
    lines.into_iter().flatten().collect()
}

pub(super) fn draw_end(frame: &mut Frame, area: Rect, scene: Scene, lesson: &Lesson) {
    let mut lines = exercise::ending(scene.view, lesson, scene.t);
    lines.extend(scene.game.flash(scene.now).map(|flash| flash.text.clone()));
    let style = |index| if index == 0 { scene.theme.good().bold() } else { Style::new() };
    let text = centred(&lines, area, style);
    let feed_height = area.height.saturating_sub(text.height() as u16).min(5);
    let [top, feed_area] = Layout::vertical([Fill(1), Length(feed_height)]).areas(area);
    let top = top.centered_vertically(Length(text.height() as u16));
    draw_text(frame, text, top);
    feed::draw(frame, feed_area, scene);
}

/// With an empty row after each paragraph.
fn centred(paragraphs: &[String], area: Rect, style: impl Fn(usize) -> Style) -> Text<'static> {
    let mut text = Text::default().centered();
    for (index, paragraph) in paragraphs.iter().enumerate() {
        let rows = wrapped(paragraph, area.width.into()).into_iter().chain([String::new()]);
        text.extend(rows.map(|row| Line::styled(row, style(index))));
    }
    text
}

fn row(scene @ Scene { view, theme, t, .. }: Scene, pupil: &Pupil, width: usize) -> Line<'static> {
    let words = view.room.rules.rounds;
    let (state, style) = match () {
        _ if pupil.is_done => (t.pupil_done(), theme.good()),
        _ if pupil.is_away => (t.remark_away(), Theme::FAINT),
        _ if pupil.is_stuck(scene.room_time()) => {
            (t.pupil_stuck_at(pupil.word.min(words)), theme.bad().bold())
        }
        _ if pupil.word > words => (t.pupil_again(), theme.accent()),
        _ => (format!("{}/{words}", pupil.word), theme.accent()),
    };
    let progress = format!(" {} {state:<9}", bar(pupil.word.into(), words.into(), 10));
    let name = fitted(&pupil.name, width.saturating_sub(progress.chars().count()).min(20));
    Line::from(vec![name.into(), Span::styled(progress, style)])
}
