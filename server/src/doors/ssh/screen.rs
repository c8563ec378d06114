//! The full screen over an ssh channel: keys and events in, a frame and requests out.

use super::canvas::{Canvas, GIVE_BACK, PLAIN_STYLE, Window};
use super::navigation::Navigation;
use super::{Output, Service, keyboard::Keyboard, visitor::Visitor};
use crate::delivery::{EncodedEvent, Encoding, Preferences, Writer};
use crate::session::{Door, Received, Session};
use crate::{gate::Admission, gate::Held, hub::Hub};
use ratatui::Terminal;
use russh::{ChannelMsg, ChannelReadHalf};
use std::{net::IpAddr, sync::Arc, time::Duration};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::bytes::Bytes;
use wordrace_protocol::{Event, Millis, Target};
use wordrace_ui::screen::Theme;

/// Changes that come faster than this are drawn together.
const FRAME_TIME: Millis = 50;
/// An Esc that nothing follows for so long is a key of its own.
const ESCAPE_TIME: Millis = 40;
/// Keys are read, and charged for, so many bytes at a time.
const BURST_BYTES: usize = 1_024;
/// Between tries for a seat whose room is moving.
const RETURN_PAUSE: Duration = Duration::from_secs(1);

pub(super) struct Screen<'a> {
    hub: Arc<Hub>,
    input: &'a mut ChannelReadHalf,
    output: &'a Output,
    /// What is left of the latest packet.
    unread: Bytes,
    keyboard: Keyboard,
    terminal: Terminal<Canvas>,
    theme: Theme,
    navigation: Navigation,
    opened: Instant,
    /// When the screen is to be drawn, if it has changed or will.
    draw_at: Option<Millis>,
    next_frame: Millis,
    escape_at: Option<Millis>,
}

impl<'a> Screen<'a> {
    pub(super) fn new(
        input: &'a mut ChannelReadHalf,
        output: &'a Output,
        window: Window,
        visitor: Visitor,
        service: &Service,
        local: IpAddr,
    ) -> Self {
        let Ok(terminal) = Terminal::new(Canvas::new(window.size));
        Self {
            hub: service.hub.clone(),
            input,
            output,
            unread: Bytes::new(),
            keyboard: Keyboard::default(),
            terminal,
            theme: Theme { has_colour: window.has_colour },
            navigation: Navigation::new(visitor, service.address(local), service.hub.open_rooms),
            opened: Instant::now(),
            draw_at: Some(0),
            next_frame: 0,
            escape_at: None,
        }
    }

    /// Without a target it starts with the menu. Returns what gives the terminal back.
    pub(super) async fn play(mut self, target: Option<Target>, first: Admission) -> String {
        target.into_iter().for_each(|target| self.navigation.go_straight_to(target));
        let (peer, mut admission) = (first.peer(), Some(first));
        // As the other clients do by themselves, it follows a room that moves to another node.
        loop {
            if let Some(admission) = admission {
                let (hub, has_key) = (self.hub.clone(), self.navigation.has_key());
                let (writer, door) = (Box::pin(self.output.make_writer()), &mut self);
                let session = Session::new(hub, admission, &door, writer);
                session.taking_over(has_key).serve(door).await;
            }
            if !self.hub.stopping.is_cancelled() && self.navigation.goes_back_to_menu() {
                admission = self.hub.admit(Held::Connection, peer).ok();
                if admission.is_some() {
                    self.draw_soon();
                    continue;
                }
            }
            let patience = self.hub.limits.hold_time.as_millis() as Millis;
            if self.hub.stopping.is_cancelled() || !self.navigation.may_return(self.now(), patience)
            {
                break;
            }
            if timeout(RETURN_PAUSE, self.wait_for_a_quit()).await.is_ok() {
                if !self.navigation.wants_menu() {
                    break;
                }
                admission = None;
                continue;
            }
            admission = self.hub.admit(Held::Connection, peer).ok();
            if admission.is_some() {
                self.navigation.ask_for_seat_again();
            }
        }
        self.navigation.seat_note().erase_after(self.hub.limits.hold_time);
        let ssh_port = self.hub.published.ssh_port.filter(|_| self.hub.stopping.is_cancelled());
        format!("{GIVE_BACK}{}\n", self.navigation.farewell(ssh_port).join("\n"))
    }

    async fn wait_for_a_quit(mut self: &mut Self) {
        self.draw_soon();
        while self.output.data_bytes(self.take_output()).await.is_ok() {
            match self.receive().await {
                Received::Request(_) | Received::Gone => return,
                // No session holds them to a rate meanwhile.
                Received::Text(BURST_BYTES) => sleep(RETURN_PAUSE).await,
                _ => sleep(Duration::from_millis(FRAME_TIME)).await,
            }
        }
    }

    fn now(&self) -> Millis {
        self.opened.elapsed().as_millis() as Millis
    }

    fn draw_soon(&mut self) {
        self.draw_at = Some(self.next_frame);
    }

    fn read_keys(&mut self) -> Received {
        let (now, bytes) = (self.now(), self.unread.split_to(self.unread.len().min(BURST_BYTES)));
        let inputs = self.keyboard.read(&bytes);
        self.navigation.press(&inputs, now);
        self.escape_at = self.keyboard.awaits_more().then_some(now + ESCAPE_TIME);
        self.draw_soon();
        // A paste is far less work than as many keys.
        Received::Text(inputs.len().max(bytes.len() / 16))
    }

    fn take(&mut self, message: Option<ChannelMsg>) -> Received {
        match message {
            Some(ChannelMsg::Data { data }) => {
                self.unread = data;
                return self.read_keys();
            }
            Some(ChannelMsg::WindowChange { col_width, row_height, .. }) => {
                self.terminal.backend_mut().size = Window::new(col_width, row_height).size;
            }
            Some(ChannelMsg::Eof) => self.navigation.leave(),
            Some(ChannelMsg::Close) | None => return Received::Gone,
            Some(_) => {}
        }
        self.draw_soon();
        Received::Activity
    }

    fn tick(&mut self) {
        let now = self.now();
        if self.escape_at.take_if(|due| *due <= now).is_some() {
            self.navigation.press(&self.keyboard.give_up_waiting(), now);
            self.draw_soon();
        }
        self.navigation.tick(now);
    }
}

impl Door for &mut Screen<'_> {
    const ANSWERS_PINGS: bool = false;
    const ENCODING: Encoding = |_| None;

    fn name(&self) -> &'static str {
        crate::rooms::door_names::SSH
    }

    async fn receive(&mut self) -> Received {
        if let Some(request) = self.navigation.next_request() {
            return Received::Request(request);
        }
        if !self.unread.is_empty() {
            return self.read_keys();
        }
        let due = self.draw_at.into_iter().chain(self.escape_at).min();
        let wake = self.opened + Duration::from_millis(due.unwrap_or(0));
        tokio::select! {
            biased;
            message = self.input.wait() => self.take(message),
            () = sleep_until(wake), if due.is_some() => {
                self.tick();
                Received::Output
            }
            // Whoever has a seat is told by their room.
            () = self.hub.stopping.cancelled(), if self.navigation.is_at_the_menu() => Received::Gone,
        }
    }

    fn hear(&mut self, EncodedEvent { event, .. }: &EncodedEvent, _: Preferences) {
        if matches!(event, Event::Ping) {
            // It shows nothing, and keeps a proxy from cutting a silent line.
            return self.terminal.backend_mut().output.push_str(PLAIN_STYLE);
        }
        let now = self.now();
        self.navigation.hear(event, now);
        self.draw_soon();
    }

    fn take_output(&mut self) -> Vec<u8> {
        let now = self.now();
        if self.draw_at.is_some_and(|due| due <= now) {
            let Screen { terminal, navigation, theme, .. } = &mut **self;
            navigation.tick(now);
            let Ok(_) = terminal.draw(|frame| navigation.draw(frame, *theme, now));
            self.next_frame = now + FRAME_TIME;
            self.draw_at = self.navigation.next_change(now).map(|wait| now + wait.max(FRAME_TIME));
        }
        if self.navigation.take_bell() {
            self.terminal.backend_mut().output.push('\x07');
        }
        std::mem::take(&mut self.terminal.backend_mut().output).into_bytes()
    }

    async fn close(self, _: Writer) {}
}
