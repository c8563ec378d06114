//! A lesson: the class for its teacher, and the end of it for a pupil.

use super::{Scene, Theme, bar, feed, fitted, panel};
use crate::player::lesson;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use wordrace_protocol::{Lesson, Pupil};

const COLUMN_WIDTH: u16 = 36;

/// It shows no word and no score, and is in the order of names, so it can be projected.
pub(super) fn draw_class(frame: &mut Frame, area: Rect, scene: Scene) {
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
        frame.render_widget(lines, *area);
    }
}

/// While each pupil has a word of their own, there is no board to show.
pub(super) fn draw_teachers_screen(frame: &mut Frame, area: Rect, scene: Scene) {
    let [class, feed_area] =
        Layout::vertical([Fill(1), Length((area.height / 4).min(5))]).areas(area);
    draw_class(frame, class, scene);
    feed::draw(frame, feed_area, scene);
}

pub(super) fn draw_end(frame: &mut Frame, area: Rect, scene: Scene, lesson: &Lesson) {
    let word =
        scene.view.round.as_ref().and_then(|round| round.word.as_deref()).unwrap_or_default();
    let mut lines = vec![
        Line::from(vec![
            Span::styled(scene.t.last_word_was() + " ", Theme::FAINT),
            Span::styled(word, Theme::STRONG),
        ]),
        Line::default(),
        Line::styled(lesson::outcome(lesson, scene.t), scene.theme.good().bold()),
    ];
    lines.extend(
        scene
            .game
            .flash(scene.now)
            .map(|flash| Line::styled(flash.text.clone(), scene.theme.tone(flash.tone))),
    );
    let [top, feed_area] = Layout::vertical([Fill(1), Length(area.height / 3)]).areas(area);
    frame.render_widget(Text::from(lines).centered(), top.centered_vertically(Length(4)));
    feed::draw(frame, feed_area, scene);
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
