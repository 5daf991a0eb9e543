name: Levers in a corridor
validator_flags: case_sensitive
limits:
  time_limit: 2
