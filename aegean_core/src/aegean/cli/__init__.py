"""The shell of the `aegean` command, and the parts that plugins build their commands from."""
