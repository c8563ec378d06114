use super::*;
use wordrace_protocol::extra::{ExtraEvent, ExtraRequest};
use wordrace_protocol::*;

#[test]
fn a_rule_that_the_wire_has_no_type_for_is_sent_by_name_to_a_server_that_has_details() {
    let profile = Profile { name: "Ann".parse().unwrap(), identity: Identity([0; 16]) };
    let mut ann = Interpreter::new(profile, Style::Feed);
    assert!(matches!(ann.read("/set mode chess", RoundId(0))[..], [Effect::Say(_)]));
    ann.hear(&ExtraEvent::Details(Box::default()).into(), 0);
    let by_name = ExtraRequest::SetRule { name: Text::new("mode"), value: Text::new("chess") };
    assert_eq!(ann.read("/set mode chess", RoundId(0)), [Effect::Send(by_name.into())]);
    let typed = Request::Host(HostCommand::Set(Setting::Rounds(3)));
    assert_eq!(ann.read("/set rounds 3", RoundId(0)), [Effect::Send(typed)]);
}

#[test]
fn a_page_of_marks_that_comes_twice_lists_each_pupil_once() {
    let page =
        r#"{"about":{"words":["cat"]},"pupils":[{"id":1,"name":"Ann"},{"id":2,"name":"Bob"}]}"#;
    let [once, twice] = [1, 2].map(|count| {
        let mut marks = Marks::default();
        (0..count).for_each(|_| _ = marks.add(&serde_json::from_str(page).unwrap()));
        marks.table()
    });
    assert!(once.iter().any(|line| line.starts_with("Bob")), "{once:?}");
    assert_eq!(once, twice);
}
