from aegean.cli.main import main

main()
