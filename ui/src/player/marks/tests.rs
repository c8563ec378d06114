use super::*;

#[test]
fn a_page_that_comes_twice_lists_each_pupil_once() {
    let page =
        r#"{"about":{"words":["cat"]},"pupils":[{"id":1,"name":"Ann"},{"id":2,"name":"Bob"}]}"#;
    let [once, twice] = [1, 2].map(|count| {
        let mut marks = Marks::default();
        (0..count).for_each(|_| marks.add(&serde_json::from_str(page).unwrap()));
        marks.table(Catalogue::default())
    });
    assert!(once.iter().any(|line| line.starts_with("Bob")), "{once:?}");
    assert_eq!(once, twice);
}
