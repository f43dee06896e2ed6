from hardtack.cli.main import main

main()
