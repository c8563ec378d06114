//! The way to PostgreSQL: its TLS, its several hosts, and its being late.

use crate::support::*;
use crate::test_postgres::{PASSWORD, TestPostgres};

#[test]
fn sslmode_means_what_it_does_in_libpq_and_the_password_is_never_shown() {
    let Some(mut postgres) = TestPostgres::start() else { return };
    let (home, url) = (Home::new(), postgres.create("game"));
    let connects = |url: &str| {
        let Finished { success, err, .. } = export(&home, url);
        assert!(!err.contains(PASSWORD), "{err}");
        success
    };
    let with = |queries: [&str; 4]| queries.map(|query| connects(&format!("{url}{query}")));
    assert_eq!(
        with(["", "?sslmode=allow", "?sslmode=require", "?sslmode=sometimes"]),
        [true, true, false, false]
    );

    let refused = export(&home, &url.replace(PASSWORD, "wrong")).err;
    assert!(
        refused.contains(&format!("port {}: password authentication failed", postgres.port)),
        "{refused}"
    );

    ["ours", "other"].into_iter().for_each(|name| crate::tls::issue(&home, name));
    postgres.write("data/pg_hba.conf", "hostssl all all 127.0.0.1/32 scram-sha-256");
    turn_on_tls(&mut postgres, &home, "ours", "");
    assert_eq!(
        with(["", "?sslmode=allow", "?sslmode=require", "?sslmode=disable"]),
        [true, true, true, false]
    );
    let checked = [
        "?sslmode=verify-full&sslrootcert=ours.pem",
        "?sslmode=verify-full&sslrootcert=other.pem",
        "?sslmode=verify-full",
        "?sslmode=require&sslrootcert=other.pem",
    ];
    assert_eq!(with(checked), [true, false, false, false]);
    let by_name = url.replace("127.0.0.1", "localhost");
    assert_eq!(
        ["ca", "full"]
            .map(|mode| connects(&format!("{by_name}?sslrootcert=ours.pem&sslmode=verify-{mode}"))),
        [true, false]
    );

    let help =
        Process::spawn(home.command(server_binary(), "--help").env("WORDRACE_DATABASE", &url))
            .finish()
            .out;
    let mut node = home.node("a", &url, "");
    node.process.signal("TERM");
    assert!(!(help + &node.process.wait().err).contains(PASSWORD));
}

fn export(home: &Home, url: &str) -> Finished {
    home.run_server(&format!("export --database {url}"))
}

fn turn_on_tls(postgres: &mut TestPostgres, home: &Home, name: &str, settings: &str) {
    for (file, kind) in [("data/server.crt", "pem"), ("data/server.key", "key")] {
        postgres
            .write(file, &std::fs::read_to_string(home.path(&format!("{name}.{kind}"))).unwrap());
    }
    postgres.kill();
    postgres.run(&format!("-c ssl=on {settings}"));
}

#[test]
fn a_fall_back_to_clear_is_logged_and_a_refused_certificate_says_what_to_do() {
    let Some(mut postgres) = TestPostgres::start() else { return };
    let (home, url) = (Home::new(), postgres.create("game"));
    assert_eq!(export(&home, &url).err, "");
    assert!(export(&home, &format!("{url}?sslmode=prefer")).err.contains("going on in clear"));
    ["ours", "other"].into_iter().for_each(|name| crate::tls::issue(&home, name));
    turn_on_tls(&mut postgres, &home, "ours", "");
    let Finished { success, err, .. } = export(&home, &format!("{url}?sslrootcert=other.pem"));
    assert!(
        success && err.contains("going on in clear") && err.contains("sslrootcert=FILE"),
        "{err}"
    );
    let by_name = url.replace("127.0.0.1", "localhost");
    let err = export(&home, &format!("{by_name}?sslrootcert=ours.pem&sslmode=verify-full")).err;
    assert!(err.contains("for another name"), "{err}");
}

#[test]
fn a_certificate_made_as_postgresqls_manual_has_it_is_taken_as_libpq_takes_it() {
    let Some(mut postgres) = TestPostgres::start().filter(|_| can_run("openssl version")) else {
        return;
    };
    let (home, url) = (Home::new(), postgres.create("game").replace("127.0.0.1", "localhost"));
    for arguments in [
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=root -keyout root.key -out root.pem",
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=root -keyout forged.key -out forged.pem",
        "req -new -newkey rsa:2048 -nodes -subj /CN=localhost -keyout old.key -out old.csr",
        "x509 -in root.pem -key root.key -days -1 -out expired.pem",
        "x509 -req -in old.csr -CA root.pem -CAkey root.key -CAcreateserial -out old.pem",
    ] {
        assert!(Process::spawn(&mut home.command("openssl", arguments)).finish().success);
    }
    postgres.write("data/pg_hba.conf", "hostssl all all 127.0.0.1/32 scram-sha-256");
    for settings in ["", "-c ssl_max_protocol_version=TLSv1.2"] {
        turn_on_tls(&mut postgres, &home, "old", settings);
        let verified = "?sslmode=verify-full&sslrootcert=";
        let cases = [
            (url.clone(), true),
            (format!("{url}?sslmode=require"), true),
            (format!("{url}{verified}root.pem"), true),
            (format!("{url}{verified}forged.pem"), false),
            (format!("{url}{verified}expired.pem"), false),
            (format!("{url}{verified}system"), false),
            (format!("{}{verified}root.pem", url.replace("localhost", "127.0.0.1")), false),
        ];
        for (url, is_taken) in cases {
            let Finished { success, err, .. } = export(&home, &url);
            assert!(
                success == is_taken && (is_taken || err.contains("certificate is refused")),
                "{url}: {err}"
            );
        }
    }
}

#[test]
fn a_kind_of_key_that_cannot_be_used_is_named_with_those_that_can() {
    let Some(mut postgres) = TestPostgres::start().filter(|_| can_run("openssl version")) else {
        return;
    };
    let (home, url) = (Home::new(), postgres.create("game"));
    let arguments = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-521 -nodes -subj /CN=db -keyout rare.key -out rare.pem";
    assert!(Process::spawn(&mut home.command("openssl", arguments)).finish().success);
    turn_on_tls(&mut postgres, &home, "rare", "");
    let err = export(&home, &format!("{url}?sslmode=require")).err;
    assert!(err.contains("P-384"), "{err}");
}

/// 0.0.0.0 leads to this machine, but is no loopback address, and so stands for another.
#[test]
fn a_database_on_another_machine_is_verified_unless_the_url_says_otherwise() {
    let Some(mut postgres) = TestPostgres::start() else { return };
    let (home, url) = (Home::new(), postgres.create("game") + "?hostaddr=0.0.0.0");
    assert!(export(&home, &url).err.contains("sslmode=disable"));
    assert!(export(&home, &format!("{url}&sslmode=disable")).success);
    crate::tls::issue(&home, "ours");
    turn_on_tls(&mut postgres, &home, "ours", "");
    assert!(export(&home, &url).err.contains("sslrootcert=FILE"));
    assert!(export(&home, &format!("{url}&sslrootcert=ours.pem")).success);
    let mut by_the_systems_roots =
        home.command(server_binary(), &format!("export --database {url}"));
    assert!(Process::spawn(by_the_systems_roots.env("SSL_CERT_FILE", "ours.pem")).finish().success);
    let misnamed = url.replace("127.0.0.1", "db.example");
    assert!(
        export(&home, &format!("{misnamed}&sslrootcert=ours.pem")).err.contains("another name")
    );
}

#[test]
fn the_second_host_is_tried_when_the_first_is_silent() {
    let Some(postgres) = TestPostgres::start() else { return };
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let hosts = format!("@{},127.0.0.1", silent.local_addr().unwrap());
    let url = postgres.create("game").replace("@127.0.0.1", &hosts);
    let Finished { success, err, .. } = export(&Home::new(), &format!("{url}?connect_timeout=2"));
    assert!(success, "{err}");
}

#[test]
fn a_node_waits_for_a_database_that_is_late_but_not_for_one_that_says_no() {
    let Some(mut postgres) = TestPostgres::start() else { return };
    let (home, url) = (Home::new(), postgres.create("game"));
    let flags = |url: &str| format!("--listen 127.0.0.1:0 --web off --data a --database {url}");
    assert!(home.run_server(&flags(&url.replace(PASSWORD, "wrong"))).err.contains("password"));
    drop(home.node("a", &url, ""));
    postgres.kill();
    let metrics = std::net::SocketAddr::from(([127, 0, 0, 1], free_port()));
    let [mut stopped, mut patient] = [String::new(), format!(" --metrics {metrics}")].map(|more| {
        let mut node = Process::spawn(&mut home.command(server_binary(), &(flags(&url) + &more)));
        node.err.expect("waiting for the database");
        node
    });
    patient.signal("HUP");
    let passes = |check| crate::web_door::get(metrics, check).starts_with("HTTP/1.1 200");
    assert_eq!(["/health", "/accepting", "/ready"].map(passes), [true, false, false]);
    assert!(home.run_server("forget Ann --data a").err.contains("PostgreSQL"));
    assert!(home.run_server("backup copy --data a").err.contains("PostgreSQL"));
    stopped.signal("TERM");
    assert!(stopped.wait().success);
    postgres.run("");
    home.join(patient.out.after("listening on ").parse().unwrap(), "");
    assert!(passes("/accepting"));
}

#[test]
fn a_folder_is_not_taken_for_a_nodes_after_a_start_that_failed_nor_while_its_own_server_runs() {
    let Some(postgres) = TestPostgres::start() else { return };
    let (home, url) = (Home::new(), postgres.create("game"));
    drop(home.server(""));
    let wrong = url.replace(PASSWORD, "wrong");
    assert!(
        !home.run_server(&format!("--listen 127.0.0.1:0 --data data --database {wrong}")).success
    );
    assert!(home.run_server("export --data data").success);
    let _server = home.server("");
    drop(home.node("data", &url, ""));
    assert!(home.run_server("export --data data").success);
}

#[test]
fn a_backup_by_a_nodes_folder_needs_none_of_the_nodes_environment() {
    let Some(postgres) = TestPostgres::start() else { return };
    let (home, url) = (Home::new(), postgres.create("game").replace(&format!(":{PASSWORD}"), ""));
    let mut command =
        home.command(server_binary(), &format!("--listen 127.0.0.1:0 --data a --database {url}"));
    let _node = Server::ready(command.env("PGPASSWORD", PASSWORD));
    let Finished { success, out, err } = home.run_server("backup copy --data a");
    assert!(success && !out.contains(PASSWORD), "{out}{err}");
}

#[test]
fn forget_in_a_database_leaves_the_backups_of_another_server_in_the_usual_folder() {
    let Some(postgres) = TestPostgres::start() else { return };
    let (home, url) = (Home::new(), postgres.create("game"));
    let server = home.server("--word cat");
    home.join(server.address, "--name Ann").say("cat").expect("Round results");
    std::fs::create_dir_all(home.path("share/wordrace/backups")).unwrap();
    assert!(home.run_server("backup share/wordrace/backups/monday --data data").success);
    assert!(home.run_server(&format!("forget Ann --database {url}")).err.contains("no player"));
    assert!(home.run_server(&format!("forget Ann --database {url} --data share/wordrace")).success);
}
