//! The first screen.

use super::tiles::Tiles;
use super::{Theme, draw_text, wrapped};
use super::{chrome::draw_hints, line::draw_input, overlay::draw_page};
use crate::screen::menu::{Menu, Row};
use ratatui::Frame;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Flex, Layout, Rect,
};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Clear;
use unicode_width::UnicodeWidthStr;
use wordrace_protocol::{Cell, Glyph};

/// The least widths of the two columns. A language with longer texts gets more.
const LABEL_WIDTH: usize = 16;
const VALUE_WIDTH: usize = 35;
/// For the mark before a label.
const INDENT: usize = 3;

/// A row's label, and what stands beside it while it holds nothing.
fn wording(menu: &Menu, row: Row) -> (String, String) {
    let t = menu.t;
    match row {
        Row::Nearby(index) => menu
            .nearby_game(index)
            .map(|game| (game.title.to_string(), game.server.clone()))
            .unwrap_or_default(),
        Row::HeldSeat => (t.menu_held_seat(), menu.held_seat.clone().unwrap_or_default()),
        Row::Solo => (t.menu_solo(), String::new()),
        Row::Ladder => (t.menu_ladder(), t.menu_ladder_about()),
        Row::Pack => (t.menu_pack(), String::new()),
        Row::Level => (t.menu_level(), String::new()),
        Row::Locale => (t.menu_locale(), String::new()),
        Row::Record => (t.menu_record(), String::new()),
        Row::Leaders => (t.menu_leaders(), String::new()),
        Row::Daily => (t.menu_daily(), t.menu_daily_about()),
        Row::Host => (t.menu_host(), t.menu_host_about(menu.is_on_a_server)),
        Row::Join => (t.menu_join(), t.menu_join_about(menu.is_on_a_server)),
        Row::Name => (t.menu_name(), String::new()),
        Row::Server => (t.menu_server(), t.menu_server_about()),
        Row::Code => (t.menu_code(), t.menu_code_about()),
        Row::Room => (t.menu_room(), menu.usual_room().to_string()),
    }
}

pub fn draw_menu(frame: &mut Frame, menu: &Menu, theme: Theme) {
    let t = menu.t;
    let [body, footer] = Layout::vertical([Fill(1), Length(1)]).areas(frame.area());
    let logo: Vec<Cell> =
        "WORDRACE".chars().map(|letter| Cell::Letter(Glyph::from(letter.to_string()))).collect();
    let count = menu.rows().len().max(5) as u16;
    let logo = Tiles::fit(&logo, "a", body.width, body.height.saturating_sub(count.max(10) + 6));
    let padding = u16::from(body.height >= 19);
    let spacing = u16::from(body.height >= 2 * count + 13);
    let heights = [
        Length(logo.height()),
        Length(1 + padding),
        Length((count * (1 + spacing)).max(10) + padding),
        Length(3),
    ];
    let [logo_area, motto, rows, message] =
        Layout::vertical(heights).flex(Flex::Center).areas(body);
    logo.draw(frame, logo_area, theme, |_| None);
    let heading = match menu.nearby.as_deref().filter(|_| menu.is_joining()) {
        Some([]) => t.menu_looking(),
        Some(_) => t.menu_nearby(),
        None => t.motto(),
    };
    draw_text(frame, Line::styled(heading, Theme::FAINT).centered(), motto);

    let texts: Vec<_> = menu.rows().into_iter().map(|row| wording(menu, row)).collect();
    // Anybody can announce a game, under a title of any length.
    let labels = texts.iter().map(|(label, _)| label.width().min(LABEL_WIDTH + 8));
    let label_width = (INDENT + labels.fold(LABEL_WIDTH, usize::max)) as u16;
    let value_width = texts.iter().map(|(_, remark)| remark.width()).fold(VALUE_WIDTH, usize::max);
    let rows = rows.centered_horizontally(Length(label_width + 2 + value_width as u16));
    let areas = Layout::vertical(vec![Length(1); count.into()]).spacing(spacing).split(rows);
    for (row, area) in menu.rows().iter().zip(areas.iter()) {
        draw_row(frame, *area, label_width, menu, *row, theme);
    }
    if let Some(line) = &menu.message {
        let text: Text = wrapped(&line.text, message.width.min(76).into()).into_iter().collect();
        draw_text(frame, text.style(theme.tone(line.tone)).centered(), message);
    }
    if let Some(page) = &menu.page {
        frame.render_widget(Clear, body);
        draw_page(frame, body, page, theme, t);
        let hints = vec![(t.key_enter(), t.does_close()), ("↑↓".into(), t.does_scroll())];
        return draw_hints(frame, footer, hints, true, theme, t);
    }
    let enter = match menu.selected {
        Row::Code | Row::Room => t.does_join(),
        Row::Server | Row::Name | Row::Pack | Row::Level | Row::Locale => t.does_next(),
        _ => t.does_choose(),
    };
    let mut hints = vec![("↑↓".into(), t.does_move()), (t.key_enter(), enter)];
    hints.extend(menu.setting(menu.selected).map(|_| ("←→".into(), t.does_change())));
    draw_hints(frame, footer, hints, menu.is_joining(), theme, t);
}

fn draw_row(frame: &mut Frame, area: Rect, label_width: u16, menu: &Menu, row: Row, theme: Theme) {
    let ((label, remark), is_selected) = (wording(menu, row), menu.selected == row);
    let [label_area, value_area] =
        Layout::horizontal([Length(label_width), Fill(1)]).spacing(2).areas(area);
    let label = match is_selected {
        true => Line::styled(format!(" ▸ {label}"), theme.accent().reversed().bold()),
        false => format!("   {label}").into(),
    };
    draw_text(frame, label, label_area);
    let setting = menu.setting(row).map(|setting| format!("‹ {setting} ›"));
    let value = setting.as_deref().or(menu.field(row).map(|field| field.value())).unwrap_or("");
    if value.is_empty() {
        draw_text(frame, Span::styled(remark, Theme::FAINT), value_area);
    }
    match menu.field(row) {
        Some(field) if is_selected => draw_input(frame, value_area, field),
        _ => draw_text(frame, value, value_area),
    }
}
