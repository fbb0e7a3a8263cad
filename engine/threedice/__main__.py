from threedice.cli import main

raise SystemExit(main())
