fn main() -> std::process::ExitCode {
    wordrace_client::main()
}
