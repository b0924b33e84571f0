//! The `queens` program. It lives in the library, so that the Python package can run it too.

#[global_allocator]
static ALLOCATOR: queens::cli::Allocator = queens::cli::Allocator;

fn main() -> std::process::ExitCode {
    queens::cli::main(std::env::args_os()).into()
}
