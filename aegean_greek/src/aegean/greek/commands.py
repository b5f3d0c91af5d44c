"""`aegean greek annotate`."""

from aegean.cli.annotate import annotate_command

annotate = annotate_command("greek")
