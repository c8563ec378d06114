use super::{couriers::Couriers, outbox::Pushed, *};
use std::future::poll_fn;
use std::sync::Mutex;
use std::task::{Context, Waker};
use wordrace_protocol::Event;

/// An outbox whose socket takes `room` bytes in all, and what has reached that socket.
fn with_socket(room: usize) -> (Arc<Outbox>, Arc<Mutex<Vec<u8>>>) {
    let (outbox, written) = (Outbox::new(1024), Arc::new(Mutex::new(Vec::new())));
    let socket = written.clone();
    outbox.set_shortcut(Box::new(move |frames| {
        let mut socket = socket.lock().unwrap();
        let count = frames.len().min(room - socket.len());
        socket.extend(&frames[..count]);
        count
    }));
    (outbox, written)
}

fn take(outbox: &Outbox) -> Vec<u8> {
    let mut batch = Vec::new();
    let _ = outbox.poll_take(&Context::from_waker(Waker::noop()), &mut batch);
    batch.iter().flat_map(|encoded| encoded.frame.clone()).collect()
}

fn encoded(number: u64) -> Arc<EncodedEvent> {
    EncodedEvent::new(Event::ReadyAt(number))
}

fn frames(numbers: std::ops::Range<u64>) -> Vec<u8> {
    numbers.flat_map(|number| encoded(number).frame.clone()).collect()
}

#[test]
fn the_shortcut_is_not_taken_while_the_connection_may_be_writing() {
    let (outbox, written) = with_socket(100);
    outbox.send(&encoded(0));
    assert_eq!(take(&outbox), frames(0..1));
    outbox.send(&encoded(1));
    assert_eq!((take(&outbox), take(&outbox)), (frames(1..2), Vec::new()));
    outbox.send(&encoded(2));
    assert_eq!(*written.lock().unwrap(), frames(2..3));
}

#[test]
fn a_partial_write_is_finished_first_even_across_a_change_of_seats() {
    for room in 0..12 {
        let (earlier, written) = with_socket(room);
        take(&earlier);
        (0..3).for_each(|number| earlier.send(&encoded(number)));
        let later = Outbox::new(1024);
        later.send(&encoded(3));
        later.take_over_from(&earlier);
        earlier.send(&encoded(99));
        let written = written.lock().unwrap().clone();
        assert_eq!([written, take(&later)].concat(), frames(0..4), "{room}");
    }
}

#[test]
fn what_is_pushed_waits_for_its_turn_and_shares_a_write() {
    let (outbox, written) = with_socket(100);
    let pushed = [0, 1, 2].map(|number| outbox.push(&encoded(number)));
    assert_eq!(pushed, [Pushed::First, Pushed::Further, Pushed::Further]);
    assert_eq!(take(&outbox), Vec::<u8>::new());
    outbox.flush_when_due(&mut Vec::new());
    assert_eq!(*written.lock().unwrap(), frames(0..3));
    assert_eq!(outbox.push(&encoded(3)), Pushed::First);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 3)]
async fn couriers_reach_every_outbox_and_start_again_after_a_rest() {
    let couriers = Arc::new(Couriers::default());
    for (number, count) in [1, 1_000, 33, 1].into_iter().enumerate() {
        let outboxes: Vec<_> = (0..count).map(|_| Outbox::new(1024)).collect();
        for room in outboxes.chunks(7) {
            room.iter().for_each(|outbox| _ = outbox.push(&encoded(number as u64)));
            couriers.hand_over(&mut room.to_vec());
        }
        for outbox in outboxes {
            let mut batch = Vec::new();
            poll_fn(|context| outbox.poll_take(context, &mut batch)).await;
            let events: Vec<_> = batch.iter().map(|encoded| &encoded.event).collect();
            assert_eq!(events, [&Event::ReadyAt(number as u64)]);
        }
    }
}
