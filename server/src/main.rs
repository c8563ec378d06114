fn main() -> std::process::ExitCode {
    wordrace_server::main()
}
