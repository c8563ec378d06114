//! The end of a match.

use super::{Scene, Theme, at_most, draw_text, feed, scores, wrapped};
use crate::player::{
    self,
    narrator::{tie_note, verdict},
};
use ratatui::Frame;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Flex, Layout, Rect,
};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType};
use wordrace_protocol::{Label, RoomKind, Status};

const STEP_WIDTH: u16 = 22;

pub(super) fn draw(frame: &mut Frame, area: Rect, scene: Scene) {
    let Scene { game, view, theme, t, now } = scene;
    let Some(summary) = view.current_summary() else { return };
    let awards = player::recap::of_match(&view.stage, t);
    let width = usize::from(area.width);
    let rows = awards.iter().flat_map(|award| wrapped(award, width)).collect();
    // The verdict and a few scores come first.
    let awards = at_most(rows, usize::from(area.height.saturating_sub(10)), width);
    let awards_height = awards.len() as u16;
    let steps_height = match (area.height - awards_height, area.width >= 3 * STEP_WIDTH) {
        (30.., true) => 12,
        (20.., true) => 8,
        (17.., true) => 7,
        _ => 0,
    };
    let tie = tie_note(summary, t).filter(|_| view.stage.final_teams.is_empty());
    let tie = tie.map(|note| wrapped(&note, width)).unwrap_or_default();
    let text_height = 4 + awards_height + tie.len() as u16;
    let panels_height = scores::height(scene)
        .max(area.height / 3)
        .min(area.height.saturating_sub(steps_height + text_height));
    let [stage, panels] = Layout::vertical([Fill(1), Length(panels_height)]).areas(area);
    let heights = [
        Length(2 + tie.len() as u16),
        Length((stage.height > steps_height + text_height).into()),
        Length(steps_height),
        Length(awards_height),
        Length(1),
    ];
    let [heading, _, steps, awards_area, next] =
        Layout::vertical(heights).flex(Flex::Center).areas(stage);
    draw_text(frame, awards.into_iter().collect::<Text>().centered(), awards_area);
    let last_word = view.round.as_ref().and_then(|round| round.word.as_deref()).unwrap_or_default();
    let word =
        Line::from(vec![Span::styled(t.last_word_was() + " ", Theme::FAINT), last_word.into()]);
    let totals: Vec<(Label, i64)> =
        view.stage.final_teams.iter().map(|team| (team.name.clone(), team.total)).collect();
    let (verdict, best): (String, Vec<(u32, String, i64)>) = if totals.is_empty() {
        let rows = summary.rows.iter().filter(|(_, row)| row.status != Status::Left);
        (
            verdict(summary, view.my_id(), t),
            rows.map(|(rank, row)| (*rank, row.who.name.to_string(), row.reward)).collect(),
        )
    } else {
        let rank = |total: i64| 1 + totals.iter().filter(|other| other.1 > total).count() as u32;
        (
            player::teams::verdict(&totals, t),
            totals
                .iter()
                .map(|(name, total)| (rank(*total), t.team_called(t.team_name(name)), *total))
                .collect(),
        )
    };
    let lines = [word, Line::styled(verdict, theme.good().bold())].into_iter();
    draw_text(
        frame,
        lines.chain(tie.into_iter().map(Line::from)).collect::<Text>().centered(),
        heading,
    );

    let places: [Rect; 3] =
        Layout::horizontal([Length(STEP_WIDTH); 3]).flex(Flex::Center).areas(steps);
    for (step, place) in best.into_iter().zip([places[1], places[0], places[2]]) {
        draw_step(frame, place, step, scene);
    }
    let advice = match (game.flash(now), &view.room.kind) {
        (Some(flash), _) => Line::styled(flash.text.clone(), theme.tone(flash.tone)),
        _ if game.overlay.is_some() => Line::default(),
        _ if view.stage.ladder.is_some() => {
            Line::styled(t.podium_on_the_ladder(), theme.accent().bold())
        }
        _ if view.is_host() => Line::styled(t.podium_for_host(), theme.accent().bold()),
        (_, RoomKind::Open(_)) => Line::styled(t.podium_in_open_room(), theme.accent()),
        _ => Line::styled(t.podium_for_guest(), theme.accent()),
    };
    draw_text(frame, advice.centered(), next);
    let [scores_area, feed_area] =
        Layout::horizontal([Fill(1), if area.width < 70 { Length(0) } else { Fill(1) }])
            .areas(panels);
    scores::draw(frame, scores_area, scene);
    feed::draw(frame, feed_area, scene);
}

fn draw_step(
    frame: &mut Frame,
    area: Rect,
    (rank, winner, reward): (u32, String, i64),
    Scene { theme, t, .. }: Scene,
) {
    let drop = (rank.clamp(1, 3) as u16 - 1) * (area.height / 6);
    let [_, name, step] = Layout::vertical([Length(drop), Length(1), Fill(1)]).areas(area);
    let style = if rank == 1 { theme.good().bold() } else { theme.accent() };
    let block = Block::bordered()
        .border_type(if rank == 1 { BorderType::Double } else { BorderType::Rounded })
        .border_style(style);
    let place = t.podium_place(rank);
    let face =
        Text::from(vec![Line::styled(place, style), Line::styled(t.money(reward), Theme::STRONG)])
            .centered();
    draw_text(frame, Line::styled(winner, Theme::STRONG).centered(), name);
    draw_text(frame, face, block.inner(step).centered_vertically(Length(2)));
    frame.render_widget(block, step);
}
