# crash: status 11
raise SystemExit(11)
