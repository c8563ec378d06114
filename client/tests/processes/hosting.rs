use crate::support::*;

#[test]
fn a_teacher_hosts_a_class_on_their_own_list_and_saves_the_results() {
    let home = Home::new();
    // Long enough to travel in several parts.
    home.write("week 3.csv", format!("English;Français\n{}", "mother;mère\n".repeat(5_000)));
    let server = home.server(NO_WAITS);
    let mut teacher = home.join(server.address, "--create --watch --name Teacher");
    let code = teacher.out.after("Room code: ");
    let mut pupils = ["Ann", "=Bob"].map(|name| {
        home.join(server.address, &format!("--code {} --name {name}", code.to_lowercase()))
    });
    assert_eq!(
        home.client(&format!("rooms {}", server.address)).finish().out.trim(),
        said(T.no_open_rooms())
    );
    pupils[0].say("/start").expect(said(T.not_host()));

    teacher.say("/list week 3.csv").expect("choose with /column NAME");
    teacher.say("/column Français").expect(said(T.note_language("fr")));
    teacher.say("/use\n/set mode class\n/set rounds 1\n/start");
    pupils[0].say("m\ne\nr").expect("Congratulations");
    pupils[1].say("x\n/solve mere").expect("Final reward: $900");
    assert!(!teacher.out.expect("The word was mère").contains("Board: m"));
    teacher.say("/save marks.csv").expect(said(T.results_saved(GAP)));
    teacher.say("/save marks.csv").expect(said(T.file_exists(GAP, GAP)));
    let expected = "\u{feff}round,word,player,solved,guesses,misses,reward\r\n1,mère,Ann,yes,3,0,1000\r\n1,mère,'=Bob,yes,2,1,900\r\n";
    assert_eq!(std::fs::read_to_string(home.path("marks.csv")).unwrap(), expected);
}

#[test]
fn host_shows_the_lines_that_friends_type_and_its_end_ends_their_game() {
    let home = Home::new();
    let mut host = home.client("host --listen 127.0.0.1:0 --word cat --name Ann");
    let address = host.out.after("listening on ").parse().unwrap();
    let page = host.out.after("web on ");
    let code = host.out.after("Room code: ");
    let mut friend = home.client(&format!("join {}", host.out.after("wordrace join ")));
    assert_eq!(host.out.after("browser").trim(), format!("{page}?code={code}"));
    friend.out.expect(said(T.waiting_for_host()));

    let mut netcat = Socket::open(address, "Cy\n");
    netcat.out.expect("Room code: ");
    netcat.send(format!("{code}\n")).expect("as Cy.");
    assert!(home.client(&format!("join {address}")).finish().err.contains(said(T.code_needed())));
    assert!(!home.client(&format!("join {address} --create")).finish().success);

    host.out.expect(said(T.notice_joined("Cy")));
    assert!(host.finish().out.contains(said(T.leaving_ends_game(2))));
    let ended = friend.wait();
    assert!(
        ended.success && ended.out.ends_with("The server is shutting down.\nGoodbye\n"),
        "{}",
        ended.out
    );
}

#[cfg(unix)]
#[test]
fn a_host_whose_terminal_closes_tells_the_guests() {
    let home = Home::new();
    let mut host = home.client("host --listen 127.0.0.1:0 --web off");
    let invitation = host.out.after("wordrace join ");
    let mut guest = home.client(&format!("join {invitation}"));
    guest.out.expect("You are ");
    host.signal("HUP");
    let Finished { out, err, .. } = guest.wait();
    assert!((out + &err).contains("shutting down"));
}
