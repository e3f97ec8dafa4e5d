"""The command line, one subcommand to a file."""
