fn main() -> std::process::ExitCode {
    tilewright::internal::main()
}
