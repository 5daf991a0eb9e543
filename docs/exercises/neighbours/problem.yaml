name: Only the neighbours
validation: custom interactive
limits:
  time_limit: 2
